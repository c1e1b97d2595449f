// A class's projector page.

import { waveClock } from "../conference/consensus.js";
import { conferenceScene, revealScene } from "../conference/overview.js";
import { playedAlone, REVEAL_TITLE } from "../conference/reveal.js";
import { screensOf } from "../modes.js";
import { readOnlyBoard, solid } from "../play/board.js";
import { patternStory } from "../play/reveal.js";
import { watchedSheet } from "../play/watched_sheet.js";
import { clock } from "../ui/clock.js";
import { h, write } from "../ui/dom.js";
import { live, meter, slot } from "../ui/live.js";
import { qr, shortLink } from "../ui/qr.js";
import { count } from "../ui/words.js";
import { fitToWindow } from "./fit.js";
import { headingOf, lessonScene } from "./lesson.js";
import { DRAW_SLIDE, slideChoice } from "./slides.js";

/**
 * Makes the projector's screen: a header, and the scene that the reply calls for.
 * @param {Send} send @returns {Component<ProjectorReply>}
 */
export function projectorScreen(send) {
  const [title, rules] = [h("h1", { dir: "auto" }), h("p", { class: "p2-soft" })];
  const [timer, nextCellsClock] = [clock(send), waveClock(send)];
  const link = live(h("div"), (/** @type {Invite} */ invite) => [shortLink(invite)]);
  const code = live(h("div", { class: "p2-small-code" }), (/** @type {Invite} */ invite) => [
    qr(invite),
  ]);
  const scene = slot();
  const header = h("header", {}, h("div", {}, title, rules), timer.el, nextCellsClock.el, link.el);
  const el = h("div", { class: "p2-projector" }, header, code.el, scene.el);

  const stopFitting = fitToWindow(el);

  return {
    el,
    update(reply) {
      const { room, stage, shared, debrief } = reply.view;
      const { unveiled } = reply;
      const modeScene = !unveiled && screensOf(reply.view).projector;
      const conference = modeScene ? null : reply.conference;
      const lesson = unveiled || (reply.wall?.on_show === "reveal" && debrief) ? null : reply.wall;
      const isShared = shared && !shared.sheet.void;
      const shownConference = unveiled
        ? unveiled.conference === conference?.journal.conference && conference
        : (!reply.wall || lesson?.shows_conference) && conference;
      const isJoining =
        !isShared && !debrief && !modeScene && !lesson && !shownConference && !unveiled;
      const conferenceTitle = stage.paused ? "Paused" : "The conference";
      const step = lesson?.contest?.task ?? (lesson ? headingOf(lesson) : undefined);
      const other = conference && stage.assignment && playedAlone(stage.assignment.part);
      const task = unveiled ? REVEAL_TITLE : shownConference ? conferenceTitle : (step ?? other);
      write(title, task ?? `${room} · ${stage.paused ? "Paused" : stage.title}`);
      title.classList.toggle("p2-long", (task ?? "").length > 90);
      write(
        rules,
        lesson ? `${lesson.title} · Step ${lesson.number} of ${lesson.length}` : stage.rules,
      );
      if (shownConference) write(rules, shownConference.journal.terms);
      else if (unveiled) write(rules, unveiled.terms);
      if (shownConference) nextCellsClock.update(shownConference.journal, stage.paused);
      else nextCellsClock.el.hidden = true;
      el.classList.toggle("p2-leading", Boolean(lesson && !shownConference));
      link.update(reply.invite);
      link.el.hidden = isJoining || !reply.invite.link;
      code.update(reply.invite);
      code.el.hidden =
        isJoining || Boolean(lesson || unveiled) || !stage.in_play || !reply.invite.open;
      timer.set(isJoining ? null : stage.seconds_left, stage.paused);
      if (modeScene) scene.show(`mode ${reply.view.mode}`, () => modeScene.make(send), reply.view);
      else if (shownConference) scene.show("conference", conferenceScene, shownConference);
      else if (unveiled) scene.show("conference's reveal", revealScene, unveiled);
      else if (lesson) scene.show("lesson", () => lessonScene(send), { ...reply, wall: lesson });
      else if (isShared)
        scene.show(`shared ${stage.round}`, () => watchedSheet(send), {
          ...shared.sheet,
          suggestions: shared.suggestions,
        });
      else if (debrief) scene.show(`debrief ${stage.round}`, debriefScene, debrief);
      else scene.show("joining", () => joinScene(send), reply);
    },
    destroy() {
      stopFitting();
      nextCellsClock.stop();
      timer.stop();
      scene.destroy();
    },
  };
}

/**
 * Makes the scene with the join link, and with the timer and progress once a round is on.
 * @param {Send} send @returns {Component<ProjectorReply>}
 */
function joinScene(send) {
  const timer = clock(send);
  const code = live(h("div", { class: "p2-big-code" }), (/** @type {Invite} */ invite) => [
    invite.open && qr(invite),
  ]);
  const joinPrompt = live(
    h("div"),
    (/** @type {{invite: Invite, locked: boolean}} */ { invite, locked }) => [
      h(
        "p",
        { class: "p2-prompt" },
        !invite.open
          ? "Not open to the network yet. On this computer, go to"
          : locked
            ? "Joining is locked. With a seat code, go to"
            : "Scan the code, or go to",
      ),
      shortLink(invite),
    ],
  );
  const progress = live(
    h("div", { class: "p2-stack" }),
    (/** @type {ProjectorView} */ { stage, here, observations }) =>
      stage.in_play
        ? [
            h("p", { class: "p2-headline" }, `${stage.finished} of ${stage.sheets} finished`),
            meter(stage.finished, stage.sheets),
            h(
              "p",
              { class: "p2-prompt" },
              `${count(observations, "observation", "observations")} so far`,
            ),
          ]
        : [h("p", { class: "p2-headline" }, `${count(here, "scientist", "scientists")} here`)],
  );
  const task = h("p", { class: "p2-set-task", dir: "auto" });
  const given = readOnlyBoard("The given cells");
  const givenBoard = h("div", { class: "p2-big-code" }, given.el);
  const words = h("div", { class: "p2-spread" }, task, timer.el, joinPrompt.el, progress.el);
  const el = h("div", { class: "p2-scene p2-joining" }, code.el, givenBoard, words);
  return {
    el,
    update({ view, invite }) {
      el.classList.toggle("p2-under-way", view.stage.in_play);
      write(task, view.task);
      task.hidden = !view.stage.in_play;
      givenBoard.hidden = task.hidden || !Object.keys(view.given).length;
      given.draw(solid(view.given));
      timer.set(view.stage.seconds_left, view.stage.paused);
      code.update(invite);
      code.el.hidden = !invite.open || !givenBoard.hidden;
      joinPrompt.el.hidden = !invite.link;
      joinPrompt.update({ invite, locked: view.locked });
      progress.update(view);
    },
    destroy: timer.stop,
  };
}

/**
 * Makes the scene after a reveal. The dashboard chooses its slide, and so can a click here.
 * @returns {Component<RevealSlides>}
 */
function debriefScene() {
  /** @type {RevealSlides} */
  let debrief;
  const master = readOnlyBoard("The Master Pattern");
  const patternRule = live(h("div"), (/** @type {Master} */ pattern) => [patternStory(pattern)]);
  const slide = live(h("div", { class: "p2-slide" }), (/** @type {RevealSlides} */ shown) =>
    shown.slides.length ? DRAW_SLIDE[shown.slide](shown) : [],
  );
  const draw = () => slide.update({ ...debrief, slide: tabs.row.value });
  const tabs = slideChoice("Slide", draw);
  return {
    el: h(
      "div",
      { class: "p2-scene p2-debrief" },
      h("div", { class: "p2-stack" }, master.el, patternRule.el),
      h("div", { class: "p2-stack" }, slide.el, tabs.row.el),
    ),
    update(next) {
      if (next.slide !== debrief?.slide || next.picks.length !== debrief.picks.length)
        tabs.row.value = next.slide;
      tabs.update(next.slides);
      debrief = next;
      master.draw(solid(next.reveal.master.pattern));
      patternRule.update(next.reveal.master);
      draw();
    },
    destroy() {},
  };
}
