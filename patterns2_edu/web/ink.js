// Wet ink: strokes that are shown at once, and dry into the view when the room has answered.

/**
 * @param {(strokes: Strokes) => Promise<unknown>} commit
 * @param {() => void} redraw
 */
export function ink(commit, redraw) {
  /** @type {Set<Strokes>} */
  const wet = new Set();

  return {
    isWet: () => wet.size > 0,
    /** A grid with the wet strokes on it. @param {Symbols} grid @returns {Symbols} */
    over(grid) {
      const all = Object.entries(Object.assign({}, grid, ...wet));
      return Object.fromEntries(all.filter(([, symbol]) => symbol));
    },
    /**
     * Begin a stroke. It is sent as one action when it ends, so that one undo takes it back.
     * @param {(cell: Cell) => Strokes} brush
     * @returns {import("./gestures.js").Stroke}
     */
    stroke(brush) {
      /** @type {Strokes} */
      const strokes = {};
      wet.add(strokes);
      return {
        over(cell) {
          Object.assign(strokes, brush(cell));
          redraw();
        },
        async end() {
          if (Object.keys(strokes).length) await commit(strokes);
          wet.delete(strokes);
          redraw();
        },
      };
    },
    /** A stroke that is complete already. @param {Strokes} strokes */
    dab(strokes) {
      const stroke = this.stroke(() => strokes);
      stroke.over("");
      stroke.end();
    },
  };
}
