// The class's hypotheses in camps, and the deciding experiment between some of them.

import { predictionCounts, sides } from "../../lessons/contest.js";
import { claimPicture, gridOf } from "../../play/miniature.js";
import { leaders } from "../../play/watched_sheet.js";
import { button, enable, h, write } from "../../ui/dom.js";
import { keyed, live } from "../../ui/live.js";
import { count } from "../../ui/words.js";
import { showAfterWarning, voiceList } from "./quotes.js";

/** @param {import("../../ui/frame.js").Frame} frame */
export function camps(frame) {
  /** @type {LeadView} */
  let lead;
  /** @type {import("./quotes.js").Hearing} */
  let hearing;
  let inPlay = false;
  /** A camp changes as students think, so a tick holds on to one of its members. @type {Set<string>} */
  const ticked = new Set();
  const idOf = (/** @type {CampVoice} */ { seat, source }) => `${seat} ${source}`;
  const isTicked = (/** @type {CampView} */ { grid, voices }) =>
    Boolean(grid) && voices.some((each) => ticked.has(idOf(each)));

  const cards = keyed(
    h("div", { class: "p2-camps" }),
    (/** @type {CampView & {key: string}} */ camp) => {
      const box = h("input", { type: "checkbox" });
      box.addEventListener("change", () => {
        for (const voice of camp.voices) ticked.delete(idOf(voice));
        if (box.checked) ticked.add(idOf(camp.voices[0]));
        draw();
      });
      const tick = h("label", { class: "p2-compare" }, box, "Compare");
      const picture = live(h("div"), (/** @type {Symbols} */ given) => [
        camp.grid && claimPicture(gridOf(camp.grid), given),
      ]);
      const [size, more] = [h("h4", { class: "p2-lead" }), h("summary")];
      const [first, rest] = [voiceList(frame), voiceList(frame)];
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
            `${camp.grid ? "" : "Other ideas: "}${count(camp.students, "student")}${refuted}`,
          );
          write(more, `${camp.voices.length - 1} more`);
          picture.update(lead.given);
          first.update(camp.voices.slice(0, 1), hearing);
          rest.update(others.open ? camp.voices.slice(1) : [], hearing);
          others.hidden = camp.voices.length < 2;
          box.checked = isTicked(camp);
          tick.hidden = !camp.grid || !inPlay || lead.camps.length < 2;
        },
      };
    },
  );
  const sidesTicked = () =>
    lead.camps.filter(isTicked).map(({ voices: [flag] }) => [flag.seat, flag.hypothesis]);
  const begin = button("", () =>
    showAfterWarning(frame, { type: "begin contest", sides: sidesTicked() }),
  );
  const el = h(
    "div",
    { class: "p2-stack" },
    h(
      "div",
      { class: "p2-toolbar" },
      h("h3", { class: "p2-lead" }, "Camps: hypotheses that predict the same"),
      begin,
    ),
    cards.el,
  );

  function draw() {
    const chosen = lead.camps.filter(isTicked).length;
    write(begin, chosen < 2 ? "Tick 2 to 4 for an experiment" : "Run a deciding experiment");
    enable(begin, chosen >= 2);
    begin.hidden = !inPlay || lead.camps.length < 2 || lead.next?.message.type === "begin contest";
    el.hidden =
      !lead.camps.length || Boolean(lead.contest) || !(inPlay || lead.on_show === "reveal");
    cards.update(lead.camps.map((camp) => ({ ...camp, key: camp.grid })));
  }

  return {
    el,
    /** The sides that she has ticked for an experiment, or null if she has ticked none. */
    ticked: () => (sidesTicked().length ? sidesTicked() : null),
    /** @param {LeadView} now @param {import("./quotes.js").Hearing} heard @param {boolean} playing */
    update(now, heard, playing) {
      [lead, hearing, inPlay] = [now, heard, playing];
      if (lead.contest) ticked.clear();
      draw();
    },
  };
}

/** The big button takes it through its stages. @param {import("../../ui/frame.js").Frame} frame */
export function experiment(frame) {
  const told = live(h("div", { class: "p2-stack" }), (/** @type {ContestView} */ contest) => [
    h("h3", { class: "p2-lead" }, contest.task),
    sides(contest, contest.cell),
    !contest.answer &&
      h(
        "p",
        {},
        contest.cell
          ? `${contest.taking_part} predicted so far.`
          : `${contest.taking_part} voted so far. ${leaders(contest.votes)}`,
      ),
    predictionCounts(contest),
    contest.outcome && h("p", { class: "p2-story" }, contest.outcome),
  ]);
  const stop = button("Stop the experiment", () => frame.ask({ type: "end contest" }), {
    quiet: true,
  });
  const sentences = voiceList(frame);
  const el = h("div", {}, told.el, sentences.el, stop);
  return {
    el,
    /** @param {LeadView} lead @param {import("./quotes.js").Hearing} hearing */
    update({ contest, contenders }, hearing) {
      sentences.update(contenders, hearing);
      el.hidden = !contest;
      stop.hidden = Boolean(contest?.answer);
      if (contest) told.update(contest);
    },
  };
}
