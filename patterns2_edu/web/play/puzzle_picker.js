// A solo player's progress, from which the player picks a puzzle and plays it in place.

import { dialog } from "../ui/dialog.js";
import { button, fill, h, keepingFocus } from "../ui/dom.js";
import { addPages } from "../ui/lab_book.js";
import { makeScreen } from "../ui/screen.js";
import { count } from "../ui/words.js";
import { sheet } from "./sheet.js";

/** @typedef {PuzzlePickerView["levels"][number]} PickerLevel */

/** Counts the puzzles that have a score. @param {PickerLevel["puzzles"]} puzzles */
const finished = (puzzles) => puzzles.filter(({ best }) => best !== null).length;

/**
 * Makes a button with a name in bold, and a smaller word on how it stands.
 * @param {string} name @param {string} state @param {() => void} press
 */
function entry(name, state, press) {
  const el = button("", press);
  el.classList.add("p2-seat");
  fill(el, h("strong", {}, name), " ", h("span", {}, state));
  return el;
}

/** Makes the picker. @param {Send} send @returns {Component<PuzzlePickerView>} */
export function puzzlePicker(send) {
  const frame = makeScreen("shelf", send);
  /** Opens the chosen puzzle, or else the next. @param {object} [choice] */
  const choose = (choice) => frame.ask({ type: "choose", ...choice });
  /** @type {{title: string, over?: boolean, screen: Component<SheetView>} | undefined} */
  let held;
  /** @type {PickerLevel[]} */
  let levels = [];
  /** The open puzzle's number, which a generated one lacks. @type {number | null} */
  let number = null;
  const el = h("div", {}, frame.el);
  const again = () => send({ type: "choose", number, again: true });
  addPages(el, () => [
    held?.over && number !== null && { title: "Play it again", order: 1, press: again },
  ]);
  frame.head("Puzzles", "");
  fill(
    frame.buttons,
    button("Make a new one", offerNew),
    button("Next puzzle", () => choose(), { primary: true }),
  );

  /**
   * Asks which puzzle to open.
   * @param {string} title @param {string} about
   * @param {(pick: (choice: object) => void) => HTMLElement} options
   */
  function offer(title, about, options) {
    dialog(frame.el, { "aria-label": title }, (close) => [
      h("h3", { class: "p2-title" }, title),
      about && h("p", {}, about),
      options((choice) => {
        close();
        choose(choice);
      }),
      button("Close", close),
    ]);
  }

  function offerNew() {
    offer("Make a new puzzle", "It comes with a code that you can share.", (pick) => {
      const options = levels.map(({ level, generated, begun }) =>
        entry(`Level ${level}`, begun ? "begun" : generated ? `${generated} done` : "", () =>
          pick({ level }),
        ),
      );
      return h("div", { class: "p2-seats" }, ...options);
    });
  }

  /** Offers a level's puzzles. @param {PickerLevel} level */
  function offerLevel({ level, puzzles }) {
    offer(`Level ${level}`, "", (pick) => {
      const tiles = puzzles.map(({ number, started, best, title }) => {
        const tile = button("", () => pick({ number }));
        const state = best === null ? (started ? "begun" : "") : count(best, "point", "points");
        fill(tile, h("strong", {}, `${number}`), h("small", {}, state));
        tile.setAttribute(
          "aria-label",
          [`Puzzle ${number}`, title, state].filter(Boolean).join(", "),
        );
        tile.title = title ?? "";
        tile.classList.toggle("p2-done", best !== null);
        return tile;
      });
      return h("div", { class: "p2-puzzles" }, ...tiles);
    });
  }

  /** Draws a level's button, with a pip for each of its puzzles. @param {PickerLevel} each */
  function levelButton(each) {
    const { level, puzzles } = each;
    const el = entry(`Level ${level}`, `${finished(puzzles)} of ${puzzles.length}`, () =>
      offerLevel(each),
    );
    const pips = puzzles.map(({ best }) => h("i", { class: best === null ? "" : "p2-solved" }));
    el.firstElementChild?.after(
      h("span", { class: "p2-puzzle-pips", "aria-hidden": "true" }, ...pips),
    );
    return el;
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
      const onward = [button("Next puzzle", () => send({ type: "choose" }), { primary: true })];
      number = view.number;
      held ??= { title: view.sheet.title, screen: sheet(send, { leave, onward }) };
      held.screen.update(view.sheet);
      held.over = view.sheet.status !== "open";
    } else {
      levels = view.levels;
      const all = levels.flatMap(({ puzzles }) => puzzles);
      frame.prompt(`${finished(all)} of ${count(all.length, "puzzle", "puzzles")} finished`);
      fill(
        frame.side,
        h("div", { class: "p2-seats" }, ...levels.map(levelButton)),
        h("p", { class: "p2-soft" }, "Level 1 is the easiest, going by how computer players do."),
      );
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
