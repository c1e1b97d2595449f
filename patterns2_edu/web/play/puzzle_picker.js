// A solo player's progress, from which the player picks a puzzle and plays it in place.

import { button, fill, h, keepingFocus } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { count, signed } from "../ui/words.js";
import { sheet } from "./sheet.js";

/** Makes the picker. @param {Send} send @returns {Component<PuzzlePickerView>} */
export function puzzlePicker(send) {
  const frame = makeFrame("shelf", send);
  /** Opens the chosen puzzle, or else the next. @param {object} [choice] */
  const choose = (choice) => frame.ask({ type: "choose", ...choice });
  /** @type {{title: string, over?: boolean, screen: Component<SheetView>} | undefined} */
  let held;
  const levels = h("div", { class: "p2-stack" });
  const el = h("div", {}, frame.el);
  fill(
    frame.corner,
    button("Next puzzle", () => choose(), { primary: true }),
  );
  frame.main.remove();
  fill(frame.side, frame.notice, levels);

  /** Draws one level's puzzles. @param {PuzzlePickerView["levels"][number]} each */
  function row({ level, puzzles, generated, begun }) {
    const tiles = puzzles.map(({ number, started, best, title }) => {
      const tile = button("", () => choose({ number }));
      const state = best === null ? (started ? "begun" : "") : `${signed(best)} pts`;
      fill(tile, h("strong", {}, `${number}`), h("small", {}, state));
      tile.setAttribute(
        "aria-label",
        [`Puzzle ${number}`, title, state].filter(Boolean).join(", "),
      );
      tile.title = title ?? "";
      tile.classList.toggle("p2-done", best !== null);
      return tile;
    });
    const done = generated ? `${generated} done` : "";
    const fresh = button("", () => choose({ level }));
    fill(fresh, h("strong", {}, "New"), h("small", {}, begun ? "begun" : done));
    fresh.setAttribute("aria-label", `New puzzle at level ${level}`);
    return h(
      "div",
      { class: "p2-level" },
      h("h3", { class: "p2-lead" }, `Level ${level}`),
      ...tiles,
      fresh,
    );
  }

  /** Shows the open puzzle, or else the levels. @param {PuzzlePickerView} view */
  function update(view) {
    const restarted = held?.over && view.sheet?.status === "open";
    if (held && (held.title !== view.sheet?.title || restarted)) {
      held.screen.destroy();
      held = undefined;
    }
    if (view.sheet) {
      const leave = button("All puzzles", () => send({ type: "put back" }), { quiet: true });
      const { number } = view;
      const onward = [
        number !== null && button("Again", () => send({ type: "choose", number, again: true })),
        button("Next puzzle", () => send({ type: "choose" }), { primary: true }),
      ];
      held ??= { title: view.sheet.title, screen: sheet(send, { leave, onward }) };
      held.screen.update(view.sheet);
      held.over = view.sheet.status !== "open";
    } else {
      const all = view.levels.flatMap(({ puzzles }) => puzzles);
      const done = all.filter(({ best }) => best !== null).length;
      frame.head(
        `${done} of ${count(all.length, "puzzle", "puzzles")} finished`,
        "Level 1 is easiest, going by how computer players do. New makes a puzzle with a code to share.",
      );
      fill(levels, ...view.levels.map(row));
    }
    const shown = held?.screen.el ?? frame.el;
    if (el.firstChild !== shown) fill(el, shown);
  }

  return {
    el,
    update: (view) => keepingFocus(el, () => update(view)),
    destroy: () => held?.screen.destroy(),
  };
}
