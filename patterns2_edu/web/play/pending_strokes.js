// Wet ink: strokes that are shown at once, and dry into the view when the room has answered.

/**
 * @param {(strokes: Strokes) => Promise<unknown>} commit
 * @param {() => Symbols} dry the grid as the room has it
 * @param {() => void} redraw
 */
export function ink(commit, dry, redraw) {
  /** @type {Set<Strokes>} */
  const wet = new Set();
  /** For each wet stroke that can be undone, the strokes that hide it again. @type {Set<Strokes>} */
  const waysBack = new Set();
  /** The cells of strokes that were drawn a cell at a time, the latest first. @type {Cell[]} */
  let lately = [];

  /** The grid with the wet strokes on it. @returns {Symbols} */
  function shown() {
    const all = Object.entries(Object.assign({}, dry(), ...wet));
    return Object.fromEntries(all.filter(([, symbol]) => symbol));
  }

  return {
    shown,
    lately: () => lately,
    canUndo: () => waysBack.size > 0,
    /**
     * Begin a stroke. It is sent as one action when it ends, so that one undo takes it back.
     * @param {(cell: Cell) => Strokes} brush
     * @param {typeof commit} [send]
     * @returns {import("./gestures.js").Stroke}
     */
    stroke(brush, send = commit) {
      const before = shown();
      /** @type {Strokes} */
      const strokes = {};
      wet.add(strokes);
      return {
        over(cell) {
          const drawn = brush(cell);
          const [only, other] = Object.keys(drawn);
          if (only && !other) lately = [only, ...lately.filter((each) => each !== only)];
          Object.assign(strokes, drawn);
          redraw();
        },
        async end() {
          const changed = Object.keys(strokes).filter(
            (cell) => strokes[cell] !== (before[cell] ?? null),
          );
          const back = Object.fromEntries(changed.map((cell) => [cell, before[cell] ?? null]));
          if (changed.length) {
            waysBack.add(back);
            redraw();
            await send(strokes);
          }
          wet.delete(strokes);
          waysBack.delete(back);
          redraw();
        },
      };
    },
    /** A stroke that is complete already. @param {Strokes} strokes @param {typeof commit} [send] */
    dab(strokes, send) {
      const stroke = this.stroke(() => strokes, send);
      stroke.over("");
      stroke.end();
    },
    /**
     * Show again what an earlier screen drew, and has yet to send.
     * @param {Unsent[]} unsent
     * @param {string} drawing the type of action that carries strokes
     * @param {string} [undoing]
     */
    resume(unsent, drawing, undoing) {
      for (const { action, answered } of unsent) {
        if (action.type === drawing)
          this.dab(/** @type {Strokes} */ (action.strokes), () => answered);
        if (action.type === undoing) this.undo(() => answered.then(() => true));
      }
    },
    /** Hide the latest wet stroke, if there is one, until the room has undone it. @param {() => Promise<boolean>} ask */
    async undo(ask) {
      const back = [...waysBack].pop() ?? {};
      waysBack.delete(back);
      wet.add(back);
      redraw();
      const done = await ask();
      wet.delete(back);
      redraw();
      return done;
    },
  };
}

/** Only the room knows what lies under a stroke that has dried. @type {Objection} */
export const NEEDS_CONNECTION = {
  text: "That has to wait for the connection. To change a cell now, draw over it or rub it out.",
  cells: [],
};
