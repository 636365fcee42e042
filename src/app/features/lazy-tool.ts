import type { Stroke, Tool } from "../../canvas/tools/tool";
import { notifyError } from "../state/notices";

/** A tool whose code is fetched apart from the page's. A stroke that starts before it arrives still counts. */
export function lazyTool(fetchTool: () => Promise<{ default: Tool }>): { tool: Tool; load(): Promise<void> } {
  let loaded: Tool | undefined;
  const load = async () => {
    loaded = (await fetchTool()).default;
  };
  const tool: Tool = (host, start) => {
    if (loaded) return loaded(host, start);
    let last = start;
    const early: Stroke = {
      move(aim) {
        last = aim;
        return {};
      },
      finish(wasTap) {
        const replay = () => {
          const stroke = tool(host, start);
          stroke.move(last);
          stroke.finish(wasTap);
        };
        load().then(replay).catch(notifyError);
      },
    };
    return early;
  };
  return { tool, load };
}
