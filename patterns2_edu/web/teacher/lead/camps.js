// The class's hypotheses in camps, and the deciding experiment between some of them.

import { contestSides, predictionCounts } from "../../lessons/contest.js";
import { claimPicture, gridOf } from "../../play/miniature.js";
import { mostVoted } from "../../play/watched_sheet.js";
import { button, h, write } from "../../ui/dom.js";
import { keyed, live } from "../../ui/live.js";
import { count } from "../../ui/words.js";
import { quoteList } from "./quotes.js";

/**
 * Makes the list of camps, in which the teacher ticks some for an experiment.
 * @param {ScreenFrame} frame @param {() => void} changed is called after a tick
 */
export function campList(frame, changed) {
  /** @type {LeadView} */
  let lead;
  /** @type {import("./quotes.js").Quoting} */
  let quoting;
  let inPlay = false;
  /**
   * The ticked camps, each by one of its members, because a camp changes as students think.
   * @type {Set<string>}
   */
  const ticked = new Set();
  const idOf = (/** @type {CampHypothesis} */ { seat, source }) => `${seat} ${source}`;
  const isTicked = (/** @type {CampView} */ { grid, student_words }) =>
    Boolean(grid) && student_words.some((each) => ticked.has(idOf(each)));

  const cards = keyed(
    h("div", { class: "p2-camps" }),
    (/** @type {CampView & {key: string}} */ camp) => {
      const box = h("input", { type: "checkbox" });
      box.addEventListener("change", () => {
        for (const voice of camp.student_words) ticked.delete(idOf(voice));
        if (box.checked) ticked.add(idOf(camp.student_words[0]));
        changed();
      });
      const tick = h("label", { class: "p2-compare" }, box, "Compare");
      const picture = live(h("div"), (/** @type {Symbols} */ given) => [
        camp.grid && claimPicture(gridOf(camp.grid), given),
      ]);
      const [size, more] = [h("h4", { class: "p2-lead" }), h("summary")];
      const [first, rest] = [quoteList(frame), quoteList(frame)];
      const others = h("details", {}, more, rest.el);
      others.addEventListener("toggle", draw);
      return {
        el: h(
          "div",
          { class: "p2-camp" },
          h("div", {}, picture.el, tick),
          h("div", {}, size, first.el, others),
        ),
        update(now) {
          camp = now;
          const refuted = camp.refuted ? `, refuted for ${camp.refuted}` : "";
          write(
            size,
            `${camp.grid ? "" : "Other ideas: "}${count(camp.students, "student", "students")}${refuted}`,
          );
          write(more, `${camp.student_words.length - 1} more`);
          picture.update(lead.given);
          first.update(camp.student_words.slice(0, 1), quoting);
          rest.update(others.open ? camp.student_words.slice(1) : [], quoting);
          others.hidden = camp.student_words.length < 2;
          box.checked = isTicked(camp);
          tick.hidden = !camp.grid || !inPlay || lead.camps.length < 2;
        },
      };
    },
  );
  const sidesTicked = () =>
    lead.camps.filter(isTicked).map(({ student_words: [first] }) => [first.seat, first.hypothesis]);
  const hint = h("p", { class: "p2-soft" }, "Tick 2 to 4 of them for a deciding experiment.");
  const title = h("h3", { class: "p2-lead" }, "Camps: hypotheses that predict the same");
  const el = h("div", { class: "p2-stack" }, h("div", {}, title, hint), cards.el);

  function draw() {
    hint.hidden = !inPlay || lead.camps.length < 2;
    el.hidden =
      !lead.camps.length || Boolean(lead.contest) || !(inPlay || lead.on_show === "reveal");
    cards.update(lead.camps.map((camp) => ({ ...camp, key: camp.grid })));
  }

  return {
    el,
    /**
     * Returns the sides that the teacher has ticked for an experiment, or null if there are none.
     */
    ticked: () => (inPlay && sidesTicked().length ? sidesTicked() : null),
    /**
     * Shows the camps as they now stand.
     * @param {LeadView} now @param {import("./quotes.js").Quoting} latest @param {boolean} playing
     */
    update(now, latest, playing) {
      [lead, quoting, inPlay] = [now, latest, playing];
      if (lead.contest) ticked.clear();
      draw();
    },
  };
}

/**
 * Shows the deciding experiment. The lesson's Next button takes it through its stages.
 * @param {ScreenFrame} frame
 */
export function experimentPanel(frame) {
  const summary = live(h("div", { class: "p2-stack" }), (/** @type {ContestView} */ contest) => [
    h("h3", { class: "p2-lead" }, contest.task),
    contestSides(contest, contest.cell),
    !contest.answer &&
      h(
        "p",
        {},
        contest.cell
          ? `${contest.taking_part} predicted so far.`
          : `${contest.taking_part} voted so far. ${mostVoted(contest.votes)}`,
      ),
    predictionCounts(contest),
    contest.outcome && h("p", { class: "p2-story" }, contest.outcome),
  ]);
  const stop = button("Stop the experiment", () => frame.ask({ type: "end contest" }), {
    quiet: true,
  });
  const sentences = quoteList(frame);
  const el = h("div", {}, summary.el, sentences.el, stop);
  return {
    el,
    /**
     * Shows the experiment, if one is under way.
     * @param {LeadView} lead @param {import("./quotes.js").Quoting} quoting
     */
    update({ contest, contenders }, quoting) {
      sentences.update(contenders, quoting);
      el.hidden = !contest;
      stop.hidden = Boolean(contest?.answer);
      if (contest) summary.update(contest);
    },
  };
}
