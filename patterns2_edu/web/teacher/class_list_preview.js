// How a class list was read: one question or the way to import, then who is in and who is not.

import { button, enable, fill, focusedElement, fold, h, write } from "../ui/dom.js";
import { count } from "../ui/words.js";
import { columnMenus, encodingMenu, sheetMenu, skipBox } from "./class_list_menus.js";
import { rowList, withRows } from "./class_list_rows.js";

/** With more spellings than this, they go in a menu. */
const MAX_BUTTONS = 3;

/** @typedef {(change: (before: ListPicks) => ListPicks) => void} Repick */

/**
 * Makes the preview.
 * @param {ScreenFrame} frame
 * @param {{pick: Repick, enrol: () => void}} acts
 */
export function listPreview(frame, { pick, enrol }) {
  const lead = h("p", { class: "p2-lead", role: "status", tabindex: "-1" });
  const [asked, answers] = [h("div", { class: "p2-form" }), h("div", { class: "p2-tools" })];
  const head = h("div", { class: "p2-list-head" }, lead, asked, answers);
  const summary = h("p", { class: "p2-soft" });
  const [checks, menus] = [h("div", { class: "p2-form" }), h("div", { class: "p2-form" })];
  const [students, others] = [h("div"), h("div")];
  const leftOut = h("summary");
  const skipped = h("details", {}, leftOut, others);
  const wrong = fold("Wrong columns?", menus);
  const el = h(
    "div",
    { class: "p2-stack p2-preview", hidden: "" },
    ...[head, checks, summary, students, skipped, wrong],
  );

  /**
   * Returns the buttons that answer a question.
   * @param {ListQuestion} question @param {ListReading} reading
   */
  function replies({ about, has_guess, rows, spellings }, { name_columns, id_column, sheet }) {
    if (!has_guess) return spellingChoice(spellings, pick);
    if (about === "rows")
      return [
        button("No, leave out", () => pick(withRows(rows, false)), { primary: true }),
        button("Yes, keep", () => pick(withRows(rows, true))),
      ];
    const settled =
      about === "name" ? { name_columns } : about === "id" ? { id_column } : { sheet: sheet ?? "" };
    const agree = () => pick((before) => ({ ...before, ...settled }));
    return [button("The list below is right", agree, { primary: true })];
  }

  /**
   * Draws the question or the import button, the menus, and the rows.
   * @param {RosterPreview} answer @param {ListPicks} picks
   */
  function draw({ roster, changes = [], columns, reading, why, question }, picks) {
    const fresh = changes.filter((each) => each === "new").length;
    const missed = reading?.rows.filter((each) => each.why && !each.is_frame).length;
    const last = missed
      ? `${count(missed, "other", "others")} left out: see below.`
      : "Past work is kept.";
    const found = `${count(changes.length, "student", "students")} read, ${fresh} new. ${last}`;
    write(lead, why ?? found);
    head.classList.toggle("p2-asking", !roster);
    if (roster) fill(answers, button("Import them", enrol, { primary: true }));
    else fill(answers, ...(question && reading ? replies(question, reading) : []));
    if (!reading) return;

    // A menu is beside the question that it answers, in view if it is worth a look, or folded away.
    const hasButtons = Object.keys(question?.spellings ?? {}).length > 0;
    const about = hasButtons ? undefined : question?.about;
    const { name, id } = columnMenus(columns, reading, pick);
    const [sheet, encoding] = [sheetMenu(reading, pick), encodingMenu(reading, pick)];
    /** @type {HTMLElement[]} */
    const answering = { name, id, sheet, encoding, rows: [] }[about ?? "rows"];
    const unasked = (/** @type {HTMLElement[]} */ all) =>
      all.filter((each) => !answering.includes(each));
    fill(asked, ...answering);
    fill(checks, ...unasked([...sheet, ...(hasButtons ? encoding : [])]));
    const skip = skipBox(picks, pick, frame);
    fill(menus, ...unasked([...name, ...id, skip, ...(hasButtons ? [] : encoding)]));

    const kept = reading.rows.filter((each) => !each.why);
    const out = reading.rows.filter((each) => each.why);
    const readAs = reading.encoding && (reading.encodings[reading.encoding] ?? reading.encoding);
    const how = [kept.length && reading.summary, !hasButtons && readAs && `Read as ${readAs}.`];
    write(summary, how.filter(Boolean).join(" "));
    fill(students, kept.length > 0 && rowList("Students", kept, changes, pick));
    fill(others, out.length > 0 && rowList("Left out", out, [], pick));
    const framing = missed ? "" : ": headings and titles";
    write(leftOut, `${count(out.length, "row", "rows")} left out${framing}`);
    skipped.hidden = out.length === 0;
    wrong.hidden = reading.rows.length === 0;
    if (missed || !kept.length) skipped.open = true;
  }

  return {
    el,
    clear() {
      el.hidden = true;
      skipped.open = wrong.open = false;
    },
    /** Disables the answers while what is on show is out of date. */
    wait() {
      el.setAttribute("aria-busy", "true");
      for (const each of answers.children) enable(each, false);
    },
    /**
     * Shows a new reading. The keyboard stays on the control that was used.
     * @param {RosterPreview} answer @param {ListPicks} picks
     */
    show(answer, picks) {
      const [focused, isNew] = [focusedElement(), el.hidden];
      const wasInside = el.contains(focused);
      el.hidden = false;
      el.removeAttribute("aria-busy");
      draw(answer, picks);
      if (isNew) head.scrollIntoView({ block: "nearest" });
      if (!wasInside || el.contains(focused)) return;
      const again = el.querySelector(`[data-pick="${focused?.getAttribute("data-pick")}"]`);
      if (again instanceof HTMLElement) again.focus({ preventScroll: true });
      if (!el.contains(focusedElement())) lead.focus({ preventScroll: true });
    },
  };
}

/**
 * Returns the controls that choose how a file is spelled.
 * @param {Record<string, string>} spellings a name as each encoding reads it @param {Repick} pick
 */
function spellingChoice(spellings, pick) {
  const all = Object.entries(spellings);
  const readAs = (/** @type {string} */ encoding) => pick((before) => ({ ...before, encoding }));
  if (all.length <= MAX_BUTTONS)
    return all.map(([encoding, name]) => button(name, () => readAs(encoding)));
  const options = all.map(([value, name]) => h("option", { value }, name));
  const menu = h("select", { class: "p2-input", "aria-label": "Spelling" }, ...options);
  return [
    h("div", {}, menu),
    button("This one is right", () => readAs(menu.value), { primary: true }),
  ];
}
