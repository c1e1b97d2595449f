// The projector in a lesson: the class's step, and whatever the teacher has chosen to show with it.

import { splitBars } from "../lessons/answer_bars.js";
import { lessonCard } from "../lessons/card.js";
import { predictionCounts, sides } from "../lessons/contest.js";
import { loopDiagram } from "../lessons/loop_diagram.js";
import { prose } from "../lessons/prose.js";
import { solid, stillBoard } from "../play/board.js";
import { claimPicture } from "../play/miniature.js";
import { leaders } from "../play/watched_sheet.js";
import { h, write } from "../ui/dom.js";
import { live, meter, slot } from "../ui/live.js";
import { qr } from "../ui/qr.js";
import { fitToParent } from "./fit.js";

/** A question is the heading, unless prose leads up to it. @param {LessonWall} wall */
export const headingOf = ({ on_show, text, card, heading, task }) =>
  (on_show === "task" && text.length > 0 && card && heading) || task;

/** @param {Send} send @returns {Component<ProjectorReply & {wall: LessonWall}>} */
export function lessonScene(send) {
  const now = h("p", { class: "p2-now" });
  const given = stillBoard("The given cells");
  const nature = h("div", { class: "p2-given" }, given.el);
  const words = live(h("div", { class: "p2-stack" }), told);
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
    nature,
    h("div", { class: "p2-fitting" }, content),
    code.el,
  );
  const fit = () => fitToParent(content);
  addEventListener("resize", fit);
  content.addEventListener("input", fit);

  return {
    el: h("div", { class: "p2-scene p2-lesson-scene" }, now, middle, progress.el),
    update({ wall, view, invite }) {
      const { contest } = wall;
      const plain = wall.on_show === "task" && !contest;
      const paused = view.stage.eyes_up ? "Eyes up!" : view.stage.paused && "Paused";
      write(now, paused || (contest ? "" : wall.now));
      now.hidden = !now.textContent;
      nature.hidden = !plain || !wall.given;
      given.draw(solid(wall.given ?? {}));
      words.update({ ...wall, given: view.given });
      if (plain && wall.card) {
        const make = () => lessonCard(send, "projector", { lesson: 0, id: "" });
        card.show(`${wall.number}`, make, toLookAt(wall.card, wall.task));
      } else card.destroy();
      code.update(invite);
      code.el.hidden = !plain || wall.number > 1 || !invite.open;
      const done = contest ? !contest.answer && contest.taking_part : wall.done;
      progress.el.hidden = typeof done !== "number" || !wall.here;
      const verb = contest ? (contest.cell ? "have predicted" : "have voted") : "done";
      progress.update([done || 0, wall.here, verb]);
      fit();
    },
    destroy() {
      removeEventListener("resize", fit);
      card.destroy();
    },
  };
}

/** @param {LessonWall & {given: Symbols}} wall @returns {import("../ui/dom.js").Child[]} */
function told(wall) {
  const { contest, on_show, text, loop, split, quotes, given, card } = wall;
  if (contest) {
    const voting = !contest.cell && leaders(contest.votes);
    return [
      sides(contest, contest.cell),
      voting && h("p", { class: "p2-lead" }, voting),
      predictionCounts(contest),
      contest.outcome && h("p", { class: "p2-story" }, contest.outcome),
    ];
  }
  /** @param {QuoteView} quote */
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
    headingOf(wall) !== wall.task && h("p", { dir: "auto" }, h("strong", {}, wall.task)),
    on_show === "task" && loop && loopDiagram(loop),
    on_show === "answers" && splitBars(split),
    right && h("p", { class: "p2-story" }, right.reply),
    quotes.length > 0 &&
      h("div", { class: "p2-quotes", "data-count": `${quotes.length}` }, ...quotes.map(figure)),
  ];
}

/** The teacher's card, with nothing to press. @param {CardView} card @param {string} task @returns {CardView} */
const toLookAt = (card, task) => ({
  ...card,
  lines: card.ballot ? [] : [card.title, ...card.lines].filter((line) => line !== task),
  fields: [],
  buttons: [],
  frozen: true,
  panels: card.panels.map((panel) => ({ ...panel, use: "look" })),
});
