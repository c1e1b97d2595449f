// Strokes that are shown at once, before the room has confirmed them.

/**
 * Makes the layer of pending strokes over a grid.
 * @param {(strokes: Strokes) => Promise<unknown>} commit
 * @param {() => Symbols} confirmed the grid as the room has it
 * @param {() => void} redraw
 */
export function pendingStrokes(commit, confirmed, redraw) {
  /** @type {Set<Strokes>} */
  const pending = new Set();
  /**
   * For each pending stroke that can be undone, the strokes that hide it again.
   * @type {Set<Strokes>}
   */
  const inverses = new Set();
  /** The cells of strokes that were drawn a cell at a time, the latest first. @type {Cell[]} */
  let lately = [];

  /** Returns the grid with the pending strokes on it. @returns {Symbols} */
  function shown() {
    const all = Object.entries(Object.assign({}, confirmed(), ...pending));
    return Object.fromEntries(all.filter(([, symbol]) => symbol));
  }

  return {
    shown,
    lately: () => lately,
    canUndo: () => inverses.size > 0,
    /**
     * Begins a stroke. It is sent as one action when it ends, so that one undo takes it back.
     * @param {(cell: Cell) => Strokes} brush
     * @param {typeof commit} [send]
     * @returns {import("./gestures.js").Stroke}
     */
    stroke(brush, send = commit) {
      const before = shown();
      /** @type {Strokes} */
      const strokes = {};
      pending.add(strokes);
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
            inverses.add(back);
            redraw();
            await send(strokes);
          }
          pending.delete(strokes);
          inverses.delete(back);
          redraw();
        },
      };
    },
    /**
     * Draws and sends a stroke that is complete already.
     * @param {Strokes} strokes @param {typeof commit} [send]
     */
    apply(strokes, send) {
      const stroke = this.stroke(() => strokes, send);
      stroke.over("");
      stroke.end();
    },
    /**
     * Shows again what an earlier screen drew, and has yet to send.
     * @param {Unsent[]} unsent
     * @param {string} drawing the type of action that carries strokes
     * @param {string} [undoing]
     */
    resume(unsent, drawing, undoing) {
      for (const { action, answered } of unsent) {
        if (action.type === drawing)
          this.apply(/** @type {Strokes} */ (action.strokes), () => answered);
        if (action.type === undoing) this.undo(() => answered.then(() => true));
      }
    },
    /**
     * Hides the latest pending stroke, if there is one, until the room has undone it.
     * @param {() => Promise<boolean>} ask
     */
    async undo(ask) {
      const back = [...inverses].pop() ?? {};
      inverses.delete(back);
      pending.add(back);
      redraw();
      const done = await ask();
      pending.delete(back);
      redraw();
      return done;
    },
  };
}

/** Only the room knows what lies under a confirmed stroke. @type {Objection} */
export const NEEDS_CONNECTION = {
  text: "That has to wait for the connection. To change a cell now, draw over it or rub it out.",
  cells: [],
};
