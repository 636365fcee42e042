/** Run in the page: counts WebGL pictures, draw calls and live contexts in `window.gl`. */
export function countGl() {
  const counts = { pictures: 0, calls: 0, mostCalls: 0, contexts: 0 };
  globalThis.gl = counts;
  const before = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...given) {
      note.apply(this, given);
      return original.apply(this, given);
    };
  };
  const noteCall = () => {
    counts.mostCalls = Math.max(counts.mostCalls, ++counts.calls);
  };
  const known = new WeakSet();
  const { prototype } = WebGL2RenderingContext;
  before(prototype, "drawElements", noteCall);
  before(prototype, "clear", function () {
    counts.pictures++;
    counts.calls = 0;
    if (known.has(this)) return;
    known.add(this);
    counts.contexts++;
    this.canvas.addEventListener("webglcontextlost", () => counts.contexts--);
    before(this.getExtension("WEBGL_multi_draw"), "multiDrawElementsWEBGL", noteCall);
  });
}
