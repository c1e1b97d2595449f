// The projector while a class joins, and while each plays a round on her own sheet.

import { readOnlyBoard, solid } from "../play/board.js";
import { clock } from "../ui/clock.js";
import { h, write } from "../ui/dom.js";
import { live, meter } from "../ui/live.js";
import { qr, shortLink } from "../ui/qr.js";
import { count } from "../ui/words.js";

/**
 * Makes the scene with the join link, and with the timer and progress once a round is on.
 * @param {Send} send @returns {Component<ProjectorReply>}
 */
export function joinScene(send) {
  const timer = clock(send);
  const code = live(h("div", { class: "p2-full-height" }), (/** @type {Invite} */ invite) => [
    invite.open && qr(invite),
  ]);
  const wayIn = live(h("div"), howToJoin);
  const progress = live(h("div", { class: "p2-stack" }), howFar);
  const rules = h("p", { class: "p2-soft" });
  const given = readOnlyBoard("The given cells");
  const givenBoard = h("div", { class: "p2-full-height" }, given.el);
  const words = h("div", { class: "p2-spread" }, timer.el, wayIn.el, progress.el, rules);
  const el = h("div", { class: "p2-scene p2-beside p2-joining" }, code.el, givenBoard, words);
  return {
    el,
    update({ view, invite }) {
      const { stage } = view;
      const isLate = stage.seconds_left === 0;
      el.classList.toggle("p2-under-way", stage.in_play);
      givenBoard.hidden = !stage.in_play || !Object.keys(view.given).length;
      given.draw(solid(view.given));
      timer.set(stage.seconds_left, stage.paused);
      code.update(invite);
      code.el.hidden = !invite.open || !givenBoard.hidden || isLate;
      wayIn.el.hidden = !invite.link || isLate;
      wayIn.update({ invite, locked: view.locked, hasCode: !code.el.hidden });
      progress.update(view);
      write(rules, stage.rules);
      rules.hidden = !stage.in_play;
    },
    destroy: timer.stop,
  };
}

/** Says where to go. @param {{invite: Invite, locked: boolean, hasCode: boolean}} way */
function howToJoin({ invite, locked, hasCode }) {
  let words = hasCode ? "Scan the code, or go to" : "To join, go to";
  if (locked) words = "Joining is locked. With a seat code, go to";
  if (!invite.open) words = "Not open to the network yet. On this computer, go to";
  return [h("p", { class: "p2-prompt" }, words), shortLink(invite)];
}

/** Counts who is here, or who has finished. @param {ProjectorView} view */
function howFar({ stage, here, observations }) {
  const headline = (/** @type {string} */ text) => h("p", { class: "p2-headline" }, text);
  if (!stage.in_play) return [headline(`${count(here, "scientist", "scientists")} here`)];
  return [
    headline(`${stage.finished} of ${stage.sheets} finished`),
    meter(stage.finished, stage.sheets),
    h("p", { class: "p2-prompt" }, `${count(observations, "observation", "observations")} so far`),
  ];
}
