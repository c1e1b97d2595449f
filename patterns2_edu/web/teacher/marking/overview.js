// The first screen of marking: the next thing to do, over a grid of students by lessons.

import { button, h, write } from "../../ui/dom.js";
import { keyed, live } from "../../ui/live.js";
import { plural } from "../../ui/words.js";
import { answerTo, keptFresh } from "./fresh.js";
import { gradebookButton } from "./gradebook.js";
import { buttonGrid } from "./grid.js";
import { gridKey, gridLines } from "./grid_lines.js";
import { flagged, nextThing } from "./next_thing.js";
import { stageShape } from "./signs.js";

const NO_STUDENTS =
  "This class has no students yet. Add them under Students, or collect their homework.";
const NO_LESSONS =
  "Once you have taught a lesson or collected homework, each student's work is here to read and mark.";

/**
 * Fetches the grid, a few columns at a time. If the class changes meanwhile, it starts again.
 * @param {Send} send @returns {Promise<MarkGrid>}
 */
async function wholeGrid(send) {
  /** @type {(start: number) => Promise<MarkGrid>} */
  const part = (start) => answerTo(send, { type: "mark grid", start });
  const grid = await part(0);
  while (grid.next !== null) {
    const { students, columns, next } = await part(grid.next);
    if (JSON.stringify(students) !== JSON.stringify(grid.students)) return wholeGrid(send);
    grid.columns.push(...columns);
    grid.next = next;
  }
  return grid;
}

/**
 * Makes the screen.
 * @param {ScreenFrame} frame @param {Send} send @param {() => TeacherReply} latest
 * @param {{lesson(lesson: number, seat?: number): void, student(seat: number): void}} go
 */
export function markingOverview(frame, send, latest, go) {
  /** @type {MarkGrid | null} */
  let grid = null;
  /** @type {ReturnType<typeof nextThing>} */
  let next;
  let [missingFirst, isUncovered, isCovered] = [false, false, false];
  const fresh = keptFresh(() => wholeGrid(send), {
    answered(answer) {
      const isFirst = !grid;
      grid = answer;
      draw();
      if (isFirst) table.el.scrollLeft = table.el.scrollWidth; // to the latest lesson
    },
    refused: (why) => grid || write(emptyWords, why.text),
  });

  const nextButton = button("", () => next && go.lesson(next.lesson), { primary: true });
  const allDone = h("p", { class: "p2-lead" }, "No work is waiting to be marked.");
  const rowMenu = h("select", { class: "p2-input" });
  rowMenu.addEventListener("change", draw);
  const rowOptions = keyed(rowMenu, (/** @type {{key: string}} */ { key }) => ({
    el: h("option", { value: key }, key || "Every row"),
    update() {},
  }));
  const rowChoice = h("label", { class: "p2-row-choice" }, "Rubric row", rowMenu);
  const uncoverButton = button("Uncover the levels", () => {
    isUncovered = true;
    draw();
    rowMenu.focus();
  });
  const notes = [
    note("new_reply", "new reply", (n) => [
      plural(n, "There is 1 new reply.", `There are ${n} new replies.`),
      plural(n, "Read it", "Read the first"),
    ]),
    note("changed", "changed", (n) => [
      plural(n, "1 piece of marked work has changed.", `${n} pieces of marked work have changed.`),
      plural(n, "Look at it", "Look at the first"),
    ]),
  ];
  const table = buttonGrid("Students by lessons", (seat, lesson) => {
    if (lesson) return go.lesson(lesson, seat || undefined);
    if (seat) return go.student(seat);
    missingFirst = !missingFirst;
    draw();
  });
  const key = live(h("ul", { class: "p2-grid-key p2-soft", "aria-label": "Key" }), gridKey);
  const coverWords = h(
    "p",
    { class: "p2-soft" },
    "Levels are covered, in case the class can see this screen.",
  );
  const tools = [rowChoice, uncoverButton, gradebookButton(frame, latest)];
  const bar = h(
    "div",
    { class: "p2-tools p2-grid-bar" },
    ...[nextButton, allDone, ...notes.map((each) => each.el)],
    h("div", { class: "p2-tools" }, ...tools),
  );
  const filled = h("div", { class: "p2-stack" }, bar, table.el, key.el, coverWords);
  const [emptyTitle, emptyWords] = [h("h3", { class: "p2-title" }), h("p", { role: "status" })];
  const empty = h("div", { class: "p2-raised-card p2-no-marking" }, emptyTitle, emptyWords);

  /**
   * Makes a sentence about the marks that have a flag, with a button that opens the first.
   * @param {Parameters<typeof flagged>[1]} flag @param {import("./signs.js").MarkStage} stage
   * @param {(marks: number) => [sentence: string, label: string]} say
   */
  function note(flag, stage, say) {
    /** @type {ReturnType<typeof flagged>} */
    let found = [];
    const words = h("span");
    const open = button("", () => go.lesson(found[0].lesson, found[0].seat), { quiet: true });
    const el = h("p", { class: "p2-reminder p2-tools" }, stageShape(stage), words, open);
    return {
      el,
      /** @param {GridColumn[]} columns */
      update(columns) {
        found = flagged(columns, flag);
        const [sentence, label] = say(found.length);
        write(words, sentence);
        write(open, label);
        el.hidden = !found.length;
      },
    };
  }

  /** Returns whether levels must wait to be asked for, since the class may see this screen. */
  const needsCover = () => !isUncovered && Boolean(latest().marking?.class_is_here);

  function draw() {
    const { students = [], columns = [] } = grid ?? {};
    const rows = [...new Set(columns.flatMap(({ spread }) => Object.keys(spread)))];
    [next, isCovered] = [nextThing(columns), needsCover()];
    filled.hidden = !(students.length && columns.length);
    [empty.hidden, emptyTitle.hidden] = [!filled.hidden, !grid];
    write(emptyTitle, "Nothing to mark yet");
    write(emptyWords, grid ? (columns.length ? NO_STUDENTS : NO_LESSONS) : "Fetching the marks…");
    write(nextButton, next?.words ?? "");
    [nextButton.hidden, allDone.hidden] = [!next, Boolean(next)];
    rowOptions.update(["", ...(isCovered ? [] : rows)].map((key) => ({ key })));
    rowChoice.hidden = isCovered || !rows.length;
    uncoverButton.hidden = coverWords.hidden = !isCovered || !rows.length;
    key.el.hidden = rowChoice.hidden;
    for (const each of notes) each.update(columns);
    const choice = { row: rowMenu.value, isCovered, missingFirst };
    table.update(grid ? gridLines(grid, choice) : []);
    key.update(choice);
  }

  return {
    el: h("div", { tabindex: "-1" }, filled, empty),
    start: fresh.start,
    stop: fresh.stop,
    /** Shows the levels from now on, as when the teacher has just been giving them. */
    uncover() {
      isUncovered = true;
    },
    /** Takes the marks off the page, and covers the levels again. */
    clear() {
      [grid, isUncovered] = [null, false];
      draw();
    },
    /** @param {MarkingNews} news */
    hear(news) {
      fresh.hear(news);
      if (grid && isCovered !== needsCover()) draw();
    },
  };
}
