import { RefreshCw } from "lucide-react";
import { notifyError } from "../../state/notices";
import type { Feature } from "../feature";
import { usePairing } from "../saving/state";
import { showSync } from "./open";

/** The link that the server prints pairs the app with the address that it was loaded from, and no other. */
async function connect(): Promise<void> {
  const code = location.hash.match(/^#pair=(.*)/)?.[1];
  if (!code && !usePairing.getState().pairing) return;
  if (code) history.replaceState(null, "", location.pathname + location.search);
  const { keepSyncing, pairWith } = await import("./loop");
  keepSyncing();
  if (code) await pairWith(new URL(".", location.href).href, code);
}

export default {
  start() {
    const tryToConnect = () => connect().catch(notifyError);
    tryToConnect();
    addEventListener("hashchange", tryToConnect);
    addEventListener("storage", async ({ key }) => {
      if (key !== usePairing.persist.getOptions().name) return;
      await usePairing.persist.rehydrate();
      tryToConnect();
    });
  },
  menu: [{ order: 40, label: "Sync and back-up", icon: RefreshCw, run: showSync }],
} satisfies Feature;
