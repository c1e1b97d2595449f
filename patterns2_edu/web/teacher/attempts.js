// One lesson's homework on the dashboard: each student's scores and attempts, and ways to correct them.

import { dialog } from "../ui/dialog.js";
import { button, h, write } from "../ui/dom.js";
import { byName, captioned, keyed, live } from "../ui/live.js";
import { commaList, count } from "../ui/words.js";
import { SCORE_HEADINGS, scoreCells } from "./homework_scores.js";

/**
 * Makes a menu of the class with nobody chosen. Its value is a seat, "0" for a new one, or empty.
 * @param {StudentRow[]} everyone
 * @param {string} nobody the words of its first line
 * @param {number[]} [likely] the seats that come first
 */
export function studentMenu(everyone, nobody, likely = []) {
  const rank = (/** @type {StudentRow} */ { seat }) => likely.indexOf(seat) + 1 || 1e6;
  const students = everyone.filter(({ doing }) => doing !== "removed");
  students.sort((a, b) => rank(a) - rank(b) || byName(a, b));
  return h(
    "select",
    { class: "p2-input" },
    h("option", { value: "" }, nobody),
    ...students.map((each) => h("option", { value: `${each.seat}` }, each.name)),
    h("option", { value: "0" }, "A new student"),
  );
}

/**
 * Makes one lesson's homework. The students' work is fetched while it is unfolded.
 * @param {ScreenFrame} frame @param {() => TeacherReply} latest
 * @param {import("./marking/panel.js").MarkingPanel} marking
 * @param {boolean} isOpen at first
 */
export function attemptList(frame, latest, marking, isOpen) {
  /** @type {HomeworkRow | undefined} */
  let shown;
  const summary = live(h("summary"), (/** @type {HomeworkRow} */ row) => [
    h("strong", { dir: "auto" }, row.title),
    h("span", { class: "p2-soft" }, `Homework from ${count(row.students, "student", "students")}`),
  ]);
  const review = button("Go through it", () => shown && goThrough(shown));
  const mark = button("Read and mark it", () => shown && marking.mark(shown.lesson));
  const missing = h("p", { dir: "auto" });
  const students = keyed(h("ul", { class: "p2-attempts" }), student);
  const headings = h(
    "div",
    { class: "p2-scores-row p2-soft", "aria-hidden": "true" },
    ...["Student", ...SCORE_HEADINGS].map((words) => h("span", {}, words)),
  );
  const foot = h(
    "div",
    { class: "p2-toolbar" },
    missing,
    h("div", { class: "p2-tools" }, mark, review),
  );
  const el = h("details", { class: "p2-collected" }, summary.el, headings, students.el, foot);
  el.open = isOpen;
  el.addEventListener("toggle", refresh);

  function refresh() {
    const answered = (/** @type {StudentAttempts[]} */ rows) =>
      students.update(rows.map((row) => ({ ...row, key: row.seat })));
    if (el.open) frame.ask({ type: "attempts", lesson: shown?.lesson, answered });
  }

  /** Turns the class to the homework's lesson, after a warning. @param {HomeworkRow} row */
  function goThrough({ lesson, title, set, students }) {
    const words = {
      question: `Go through ${title} with the class?`,
      warning: "Everyone will see its patterns, so this class cannot play it afresh afterwards.",
      detail: `The class turns to it now, with set ${set} of its patterns, so paper that you printed earlier may not fit. You have homework from ${count(students, "student", "students")}.`,
      yes: "Yes, go through it",
      no: "Not yet",
    };
    frame.confirm(words, () =>
      frame.ask({ type: "teach", lesson, set, paced: true, homework: true }),
    );
  }

  /** Makes one student's row of scores, which unfolds to her attempts. */
  function student() {
    const scores = live(
      h("summary", { class: "p2-scores-row" }),
      (/** @type {StudentAttempts} */ it) => [
        h(
          "span",
          {},
          h("strong", { dir: "auto" }, it.name),
          it.attempts.length > 1 &&
            h("span", { class: "p2-soft" }, `${it.attempts.length} attempts`),
        ),
        ...scoreCells(it.scores),
      ],
    );
    const attempts = live(h("div"), (/** @type {StudentAttempts} */ owner) =>
      owner.attempts.map((each) => attempt(owner, each)),
    );
    return {
      el: h("li", {}, h("details", {}, scores.el, attempts.el)),
      /** Shows her latest scores and attempts. @param {StudentAttempts & {key: number}} owner */
      update(owner) {
        scores.update(owner);
        attempts.update(owner);
      },
    };
  }

  /**
   * Shows one attempt, with the buttons that make it count or move it.
   * @param {StudentAttempts} owner @param {AttemptRow} it
   */
  function attempt(owner, it) {
    const { seat, lesson } = owner;
    const choose = (/** @type {string | null} */ id) => () =>
      frame.ask({ type: "choose attempt", seat, lesson, attempt: id });
    const several = owner.attempts.length > 1;
    return h(
      "div",
      { class: "p2-attempt", role: "group", "aria-label": it.label },
      h(
        "p",
        { class: it.counts ? "" : "p2-soft" },
        h("b", {}, `${it.label}. `),
        it.work.join(" "),
        several && h(it.counts ? "b" : "span", { class: "p2-standing" }, it.why),
        several && it.file && h("bdi", { class: "p2-standing p2-soft p2-path" }, it.file),
      ),
      !it.counts && button("Count this one", choose(it.id)),
      it.chosen && several && button("Count the most complete", choose(null), { quiet: true }),
      it.file !== null && button("Wrong student?", () => askWhoseWork(owner, it), { quiet: true }),
    );
  }

  /**
   * Opens the dialog that moves an attempt to another student, or takes it back.
   * @param {StudentAttempts} owner @param {AttemptRow} it
   */
  function askWhoseWork(owner, it) {
    const others = latest().view.students.filter(({ seat }) => seat !== owner.seat);
    const menu = studentMenu(others, "Choose a student");
    dialog(frame.el, { "aria-label": "Whose work is this?" }, (close) => {
      /**
       * Closes the dialog, and sends an action about this attempt.
       * @param {string} type @param {object} [fields]
       */
      function ask(type, fields) {
        close();
        frame.ask({ type, attempt: it.id, ...fields });
      }
      const move = () =>
        menu.value ? ask("move attempt", { seat: Number(menu.value) }) : menu.focus();
      return [
        h("h3", { class: "p2-title" }, "Whose work is this?"),
        h("p", { dir: "auto" }, `It is with ${owner.name}'s work now.`),
        it.file && h("p", { class: "p2-soft p2-path" }, h("bdi", {}, it.file)),
        captioned("It belongs to", menu),
        h(
          "div",
          { class: "p2-buttons" },
          button("Cancel", close),
          button("Move it", move, { primary: true }),
        ),
        h(
          "p",
          { class: "p2-soft" },
          "If it is nobody's here, take it back. You can collect it again.",
        ),
        button("Take it back", () => ask("take back"), { quiet: true }),
      ];
    });
  }

  return {
    el,
    /**
     * Shows the row, and fetches the attempts again if they have changed.
     * @param {HomeworkRow & {key: number}} row
     */
    update(row) {
      const changed = row.version !== shown?.version;
      if (shown && row.students > shown.students) el.open = true;
      shown = row;
      summary.update({ ...row, version: 0, missing: [] });
      mark.hidden = !marking.offers(row.lesson);
      review.hidden = row.set === null;
      write(missing, row.missing.length ? `Nothing yet from ${commaList(row.missing)}.` : "");
      if (changed) refresh();
    },
  };
}
