// A sheet's entries in the Lab book: the log and notes, her ideas, a hint, the rules, and Hand in.

import { button, field, h, noticeLine, write, written } from "../ui/dom.js";
import { keyHelp } from "../ui/frame.js";
import { addPages } from "../ui/lab_book.js";
import { sheetLog } from "./log.js";

const KEYS = [
  ["Arrows", "move; with Shift, mark or draw on the way"],
  ["Space", "mark the cell, or draw in it"],
  ["M", "mark or unmark the cell; Esc unmarks all"],
  ["Enter", "query the marked cells"],
  ["1 2 3 4", "pencil circle, plus, dots or star, and move on"],
  ["Delete", "rub out; Ctrl+Z undoes"],
  ["R, C", "have a screen reader say the row, or the column"],
];
const RULES = [
  "Nature has filled the grid by a rule. Query cells to see them, and guess the rest in pencil.",
  "A right guess wins 1 point, and a wrong one loses 1. A cell that you have seen scores 0.",
];

/**
 * Adds the entries.
 * @param {import("./sheet.js").Sheet} sheet
 * @param {object} parts
 * @param {import("../hypotheses/sheet_hypotheses.js").Ideas} parts.ideas
 * @param {{ask(): void}} parts.hints
 * @param {{handIn(): void, dropOut(): void}} parts.ending
 */
export function sheetBook(sheet, { ideas, hints, ending }) {
  const { frame, view, drafts, playing, has } = sheet;
  const log = sheetLog();
  const notice = noticeLine();
  const note = h("input", {
    class: "p2-input",
    "aria-label": "Note",
    placeholder: "I think that…",
    autocomplete: "off",
    dir: "auto",
  });
  note.addEventListener("input", () => drafts().set({ note: note.value }));
  const noteField = field(note, "Add note", addNote);

  async function addNote() {
    write(notice, "");
    const isSaved = await sheet.move("note", { text: note.value, anew: true });
    // The screen's own notice is behind the book.
    if (!isSaved) write(notice, written(frame.notice));
  }

  /** Returns the page of rules. @param {() => void} close */
  function rules(close) {
    const dropOut = () => {
      close();
      ending.dropOut();
    };
    const mayDropOut = playing() && has("drop out");
    const hasKeys = matchMedia("(any-pointer: fine), (any-pointer: none)").matches;
    return [
      ...[view().assignment?.task, ...RULES].map((line) => line && h("p", {}, line)),
      h("p", { class: "p2-soft" }, view().rules),
      mayDropOut && h("p", {}, "If you can find no rule, you may drop out and score 0."),
      mayDropOut && button("Drop out", dropOut),
      hasKeys && h("h4", { class: "p2-lead" }, "Keyboard"),
      hasKeys && keyHelp(KEYS),
    ];
  }

  addPages(frame.el, () => [
    {
      title: has("notes") ? "Log and notes" : "Log",
      order: 10,
      content: () => [playing() && has("notes") && noteField, notice, log.el],
    },
    (playing() || view().hypotheses.length > 0) && {
      title: "My ideas",
      order: 11,
      content: ideas.page,
    },
    playing() &&
      view().hints_allowed &&
      has("coach") && { title: "Hint", order: 12, press: hints.ask },
    { title: "Rules", order: 13, content: rules },
    playing() && has("hand in") && { title: "Hand in", order: 14, press: ending.handIn },
  ]);

  return {
    /** Saves a note that is still in its box. */
    saveNote: () => note.value.trim() && addNote(),
    draw() {
      if (note.value !== drafts().get("note")) note.value = drafts().get("note");
    },
    update() {
      const unsent = sheet.pending.of("note").map(({ text }) => `${text}`);
      log.update(view(), unsent);
    },
  };
}
