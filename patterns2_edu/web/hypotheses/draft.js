// The hypothesis that a scientist is about to state. Its words are a draft text, so they outlast
// this screen.
//
// The boxes are "idea", and "revision N" and "reason N" for hypothesis N. "revising" has the number
// of an unfinished revision, and "editing" has the place at which the editor was left open.

import { button, enable, write } from "../ui/dom.js";
import { hypothesisEditor } from "./editor.js";

/**
 * Returns the name of the box for a new hypothesis's words, or a revision's.
 * @param {number} [parent]
 */
const wordsBox = (parent) => (parent ? `revision ${parent}` : "idea");
/** Returns the name of the box for the reason of a decision. @param {number} number */
export const reasonBox = (number) => `reason ${number}`;

/**
 * Returns the boxes whose words a move carries.
 * @param {Action} move @returns {Record<string, string>}
 */
export function boxesOf({ type, text, why, parent, hypothesis }) {
  if (type === "decide") return { [reasonBox(Number(hypothesis))]: `${why}` };
  const reason = parent ? { [reasonBox(Number(parent))]: `${why}` } : {};
  return { [wordsBox(Number(parent))]: `${text}`, ...reason };
}

/**
 * Makes the editor for a new or a revised hypothesis.
 * @param {import("./sheet_hypotheses.js").Sheet} sheet
 * @param {() => SheetView} view
 * @param {(fields: {text: string, grid: Symbols, parent?: number, why: string}) => Promise<boolean>} suppose
 * @param {() => void} closed
 */
export function hypothesisDraft(
  { grid, pencil, drafts, place, undo, turnTo, redraw },
  view,
  suppose,
  closed,
) {
  /** Only while the editor is open. @type {{parent?: number} | null} */
  let draft = null;
  const undoButton = button("Undo", undo, { repeats: true });
  const saveButton = button("", save, { primary: true });
  const editor = hypothesisEditor(
    {
      known: () => ({
        observed: view().observations,
        pencilled: pencil.shown(),
        lately: pencil.lately(),
      }),
      draw: (strokes) => pencil.apply(strokes),
      point: (cells) => grid.highlight("p2-fault", cells),
      typed: () => draft && drafts().set({ [wordsBox(draft.parent)]: editor.input.value }),
    },
    [saveButton, undoButton, button("Close", close)],
  );

  /**
   * Returns the hypothesis that has an unfinished revision, if any.
   * @returns {HypothesisView | undefined}
   */
  const revising = () => view().hypotheses[Number(drafts().get("revising")) - 1];

  /**
   * Opens the editor, on a revision if there is a `parent`.
   * @param {HypothesisView} [parent] @param {string} [lead] says what has become of the pencil
   */
  function begin(parent, lead = "") {
    const how = parent
      ? `Change the drawing of hypothesis ${parent.number}, so that it explains all that you have seen.`
      : "Draw a few cells, and a tool will carry them across.";
    const box = wordsBox(parent?.number);
    const text = drafts().get(box) || (parent?.text ?? "");
    draft = { parent: parent?.number };
    drafts().set({
      editing: place,
      revising: `${parent?.number ?? ""}`,
      ...(text && { [box]: text }),
    });
    editor.begin(text, lead + how);
    write(saveButton, parent ? "Save revision" : "Save hypothesis");
    turnTo(true);
    // Now, so that the tools do not move under a finger later. The board still comes first.
    editor.showButtons();
    grid.el.scrollIntoView({ block: "nearest" });
  }

  function close() {
    draft = null;
    drafts().set({ editing: "", revising: "" });
    grid.highlight("p2-fault", []);
    redraw();
    closed();
  }

  /**
   * Sends the hypothesis and closes the editor at once, since on bad Wi-Fi the room may be slow to
   * answer.
   */
  async function save() {
    const [parent, shown] = [draft?.parent, pencil.shown()];
    const cells = Object.keys(shown).length ? { ...shown, ...view().observations } : {};
    const why = parent ? drafts().get(reasonBox(parent)) : "";
    const accepted = suppose({ text: editor.input.value, grid: cells, parent, why });
    close();
    turnTo(false);
    if (!(await accepted) && !draft) begin(view().hypotheses[(parent ?? 0) - 1]);
  }

  return {
    el: editor.el,
    begin,
    revising,
    isOpen: () => Boolean(draft),
    hasWords: () => Boolean(drafts().get(wordsBox())),
    /**
     * Reopens the editor, but only on the screen where it was left open, so that a lesson's next
     * step starts with its own task.
     */
    resume: () => drafts().get("editing") === place && begin(revising()),
    /** Shows the stored sentence, and whether Undo can be pressed. @param {boolean} canUndo */
    draw(canUndo) {
      enable(undoButton, canUndo);
      if (draft) editor.show(drafts().get(wordsBox(draft.parent)));
    },
  };
}
