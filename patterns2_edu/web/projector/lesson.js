// The projector in a lesson: the class's step, and whatever the teacher has chosen to show with it.

import { answerBars } from "../lessons/answer_bars.js";
import { lessonCard } from "../lessons/card.js";
import { contestSides, predictionCounts } from "../lessons/contest.js";
import { loopDiagram } from "../lessons/loop_diagram.js";
import { prose } from "../lessons/prose.js";
import { readOnlyBoard, solid } from "../play/board.js";
import { claimPicture } from "../play/miniature.js";
import { mostVoted } from "../play/watched_sheet.js";
import { h, write } from "../ui/dom.js";
import { live, meter, slot } from "../ui/live.js";
import { qr } from "../ui/qr.js";
import { fitToParent } from "./fit.js";

/**
 * Returns the projector's heading: the question, unless prose leads up to it.
 * @param {LessonProjectorView} lesson
 */
export const headingOf = ({ on_show, text, card, heading, task }) =>
  (on_show === "task" && text.length > 0 && card && heading) || task;

/**
 * Makes the scene for the class's step.
 * @param {Send} send @returns {Component<ProjectorReply & {wall: LessonProjectorView}>}
 */
export function lessonScene(send) {
  const now = h("p", { class: "p2-now" });
  const given = readOnlyBoard("The given cells");
  const givenBoard = h("div", { class: "p2-given" }, given.el);
  const words = live(h("div", { class: "p2-stack" }), stepContent);
  const card = slot();
  const content = h("div", { class: "p2-stack" }, words.el, card.el);
  const code = live(h("div", { class: "p2-way-in" }), (/** @type {Invite} */ invite) => [
    qr(invite),
  ]);
  const progress = live(
    h("div", { class: "p2-how-many" }),
    (/** @type {[number, number, string]} */ [done, all, verb]) => [
      h("p", {}, `${done} of ${Math.max(done, all)} ${verb}`),
      meter(done, Math.max(done, all)),
    ],
  );
  const middle = h(
    "div",
    { class: "p2-beside" },
    givenBoard,
    h("div", { class: "p2-fitting" }, content),
    code.el,
  );
  const fit = () => fitToParent(content);
  addEventListener("resize", fit);
  content.addEventListener("input", fit);

  return {
    el: h("div", { class: "p2-scene p2-lesson-scene" }, now, middle, progress.el),
    update({ wall: lesson, view, invite }) {
      const { contest } = lesson;
      const plain = lesson.on_show === "task" && !contest;
      const paused = view.stage.eyes_up ? "Eyes up!" : view.stage.paused && "Paused";
      write(now, paused || (contest ? "" : lesson.now));
      now.hidden = !now.textContent;
      givenBoard.hidden = !plain || !lesson.given;
      given.draw(solid(lesson.given ?? {}));
      words.update({ ...lesson, given: view.given });
      if (plain && lesson.card) {
        const make = () => lessonCard(send, "projector", { lesson: 0, id: "" });
        card.show(`${lesson.number}`, make, readOnlyCard(lesson.card, lesson.task));
      } else card.destroy();
      code.update(invite);
      code.el.hidden = !plain || lesson.number > 1 || !invite.open;
      const done = contest ? !contest.answer && contest.taking_part : lesson.done;
      progress.el.hidden = typeof done !== "number" || !lesson.here;
      const verb = contest ? (contest.cell ? "have predicted" : "have voted") : "done";
      progress.update([done || 0, lesson.here, verb]);
      fit();
    },
    destroy() {
      removeEventListener("resize", fit);
      card.destroy();
    },
  };
}

/**
 * Returns what stands under the heading: an experiment, or the prose, answers and quotes.
 * @param {LessonProjectorView & {given: Symbols}} lesson @returns {import("../ui/dom.js").Child[]}
 */
function stepContent(lesson) {
  const { contest, on_show, text, loop, split, quotes, given, card } = lesson;
  if (contest) {
    const voting = !contest.cell && mostVoted(contest.votes);
    return [
      contestSides(contest, contest.cell),
      voting && h("p", { class: "p2-lead" }, voting),
      predictionCounts(contest),
      contest.outcome && h("p", { class: "p2-story" }, contest.outcome),
    ];
  }
  /** Shows one student's quoted words and grid. @param {QuoteView} quote */
  const figure = ({ alias, text: said, grid }) =>
    h(
      "figure",
      {},
      grid && claimPicture(grid, given),
      h(
        "figcaption",
        {},
        said && h("p", { dir: "auto" }, `“${said}”`),
        h("p", { class: "p2-soft" }, alias),
      ),
    );
  // A card's question is the heading, so its prose can give way. A board's prose is its task.
  const task = text.length > 0 && (on_show === "task" || !card);
  const right = split.find((row) => row.right);
  return [
    task && h("div", { class: "p2-words" }, ...prose(text)),
    headingOf(lesson) !== lesson.task && h("p", { dir: "auto" }, h("strong", {}, lesson.task)),
    on_show === "task" && loop && loopDiagram(loop),
    on_show === "answers" && answerBars(split),
    right && h("p", { class: "p2-story" }, right.reply),
    quotes.length > 0 &&
      h("div", { class: "p2-quotes", "data-count": `${quotes.length}` }, ...quotes.map(figure)),
  ];
}

/**
 * Returns the teacher's card with nothing to press.
 * @param {CardView} card @param {string} task @returns {CardView}
 */
const readOnlyCard = (card, task) => ({
  ...card,
  lines: card.ballot ? [] : [card.title, ...card.lines].filter((line) => line !== task),
  fields: [],
  buttons: [],
  frozen: true,
  panels: card.panels.map((panel) => ({ ...panel, use: "look" })),
});
