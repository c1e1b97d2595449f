// The hypothesis that she is about to state. Its words are jotted, so they outlast this screen.
//
// The boxes are "idea", and "revision N" and "reason N" for hypothesis N. "revising" has the number
// of an unfinished revision, and "editing" has the place at which the editor was left open.

import { button, enable, write } from "../ui/dom.js";
import { editor } from "./editor.js";

/** @param {number} [parent] */
const wordsBox = (parent) => (parent ? `revision ${parent}` : "idea");
/** @param {number} number */
export const reasonBox = (number) => `reason ${number}`;

/** The boxes whose words a move carries. @param {Action} move @returns {Record<string, string>} */
export function boxesOf({ type, text, why, parent, hypothesis }) {
  if (type === "decide") return { [reasonBox(Number(hypothesis))]: `${why}` };
  const reason = parent ? { [reasonBox(Number(parent))]: `${why}` } : {};
  return { [wordsBox(Number(parent))]: `${text}`, ...reason };
}

/**
 * @param {import("./sheet_hypotheses.js").Sheet} sheet
 * @param {() => SheetView} view
 * @param {(fields: {text: string, grid: Symbols, parent?: number, why: string}) => Promise<boolean>} suppose
 * @param {() => void} closed
 */
export function stating(
  { grid, pencil, jots, place, undo, turnTo, redraw },
  view,
  suppose,
  closed,
) {
  /** Only while the editor is open. @type {{parent?: number} | null} */
  let draft = null;
  const undoButton = button("Undo", undo, { repeats: true });
  const saveButton = button("", save, { primary: true });
  const writing = editor(
    {
      known: () => ({
        observed: view().observations,
        pencilled: pencil.shown(),
        lately: pencil.lately(),
      }),
      draw: (strokes) => pencil.dab(strokes),
      point: (cells) => grid.highlight("p2-fault", cells),
      typed: () => draft && jots().set({ [wordsBox(draft.parent)]: writing.input.value }),
    },
    [saveButton, undoButton, button("Close", close)],
  );

  /** @returns {HypothesisView | undefined} */
  const revising = () => view().hypotheses[Number(jots().get("revising")) - 1];

  /** @param {HypothesisView} [parent] @param {string} [lead] says what has become of the pencil */
  function begin(parent, lead = "") {
    const how = parent
      ? `Change the drawing of hypothesis ${parent.number}, so that it explains all that you have seen.`
      : "Draw a few cells, and a tool will carry them across.";
    const box = wordsBox(parent?.number);
    const text = jots().get(box) || (parent?.text ?? "");
    draft = { parent: parent?.number };
    jots().set({
      editing: place,
      revising: `${parent?.number ?? ""}`,
      ...(text && { [box]: text }),
    });
    writing.begin(text, lead + how);
    write(saveButton, parent ? "Save revision" : "Save hypothesis");
    turnTo(true);
    // Now, so that the tools do not move under her finger later. The board still comes first.
    writing.showButtons();
    grid.el.scrollIntoView({ block: "nearest" });
  }

  function close() {
    draft = null;
    jots().set({ editing: "", revising: "" });
    grid.highlight("p2-fault", []);
    redraw();
    closed();
  }

  /** She goes on at once, since on bad Wi-Fi it may be a while before the room answers. */
  async function save() {
    const [parent, shown] = [draft?.parent, pencil.shown()];
    const cells = Object.keys(shown).length ? { ...shown, ...view().observations } : {};
    const why = parent ? jots().get(reasonBox(parent)) : "";
    const accepted = suppose({ text: writing.input.value, grid: cells, parent, why });
    close();
    turnTo(false);
    if (!(await accepted) && !draft) begin(view().hypotheses[(parent ?? 0) - 1]);
  }

  return {
    el: writing.el,
    begin,
    revising,
    isOpen: () => Boolean(draft),
    hasWords: () => Boolean(jots().get(wordsBox())),
    /** A new screen opens the editor only where she left it, so the next step starts with its own task. */
    resume: () => jots().get("editing") === place && begin(revising()),
    /** @param {boolean} canUndo */
    draw(canUndo) {
      enable(undoButton, canUndo);
      if (draft) writing.show(jots().get(wordsBox(draft.parent)));
    },
  };
}
