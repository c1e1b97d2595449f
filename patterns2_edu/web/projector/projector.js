// A class's projector page.

import { waveClock } from "../conference/consensus.js";
import { hallScene, revealScene } from "../conference/overview.js";
import { playedAlone, REVEAL } from "../conference/reveal.js";
import { solid, stillBoard } from "../play/board.js";
import { story } from "../play/reveal.js";
import { watched } from "../play/watched_sheet.js";
import { clock } from "../ui/clock.js";
import { h, write } from "../ui/dom.js";
import { live, meter, slot } from "../ui/live.js";
import { qr, shortLink } from "../ui/qr.js";
import { count } from "../ui/words.js";
import { fitToWindow } from "./fit.js";
import { headingOf, lessonScene } from "./lesson.js";
import { DRAW, ranking, slideChoice } from "./slides.js";

/** @param {Send} send @returns {Component<ProjectorReply>} */
export function projector(send) {
  const [title, rules] = [h("h1", { dir: "auto" }), h("p", { class: "p2-soft" })];
  const [timer, waves] = [clock(send), waveClock(send)];
  const link = live(h("div"), (/** @type {Invite} */ invite) => [shortLink(invite)]);
  const code = live(h("div", { class: "p2-small-code" }), (/** @type {Invite} */ invite) => [
    qr(invite),
  ]);
  const scene = slot();
  const header = h("header", {}, h("div", {}, title, rules), timer.el, waves.el, link.el);
  const el = h("div", { class: "p2-projector" }, header, code.el, scene.el);

  const unfit = fitToWindow(el);

  return {
    el,
    update(reply) {
      const { room, stage, shared, debrief, tables } = reply.view;
      const { unveiled, conference } = reply;
      const wall = unveiled || (reply.wall?.on_show === "reveal" && debrief) ? null : reply.wall;
      const together = shared && !shared.sheet.void;
      const hall = unveiled
        ? unveiled.conference === conference?.journal.conference && conference
        : (!reply.wall || wall?.conferring) && conference;
      const plain = !together && !debrief && !tables.length && !wall && !hall && !unveiled;
      const meeting = stage.paused ? "Paused" : "The conference";
      const step = wall?.contest?.task ?? (wall ? headingOf(wall) : undefined);
      const other = conference && stage.assignment && playedAlone(stage.assignment.part);
      const task = unveiled ? REVEAL : hall ? meeting : (step ?? other);
      write(title, task ?? `${room} · ${stage.paused ? "Paused" : stage.title}`);
      title.classList.toggle("p2-long", (task ?? "").length > 90);
      write(rules, wall ? `${wall.title} · Step ${wall.number} of ${wall.length}` : stage.rules);
      if (hall) write(rules, hall.journal.terms);
      else if (unveiled) write(rules, unveiled.terms);
      if (hall) waves.update(hall.journal, stage.paused);
      else waves.el.hidden = true;
      el.classList.toggle("p2-leading", Boolean(wall && !hall));
      link.update(reply.invite);
      link.el.hidden = plain || !reply.invite.link;
      code.update(reply.invite);
      code.el.hidden = plain || Boolean(wall || unveiled) || !stage.in_play || !reply.invite.open;
      timer.set(plain ? null : stage.seconds_left, stage.paused);
      if (hall) scene.show("conference", hallScene, hall);
      else if (unveiled) scene.show("conference's reveal", revealScene, unveiled);
      else if (wall) scene.show("lesson", () => lessonScene(send), { ...reply, wall });
      else if (together)
        scene.show(`shared ${stage.round}`, () => watched(send), {
          ...shared.sheet,
          suggestions: shared.suggestions,
        });
      else if (debrief) scene.show(`debrief ${stage.round}`, revealed, debrief);
      else if (tables.length) scene.show("tables", atTables, reply.view);
      else scene.show("joining", () => joining(send), reply);
    },
    destroy() {
      unfit();
      waves.stop();
      timer.stop();
      scene.destroy();
    },
  };
}

/** The way in, with the timer and progress once a round is on. @param {Send} send @returns {Component<ProjectorReply>} */
function joining(send) {
  const timer = clock(send);
  const code = live(h("div", { class: "p2-big-code" }), (/** @type {Invite} */ invite) => [
    invite.open && qr(invite),
  ]);
  const way = live(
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
            h("p", { class: "p2-prompt" }, `${count(observations, "observation")} so far`),
          ]
        : [h("p", { class: "p2-headline" }, `${count(here, "scientist")} here`)],
  );
  const task = h("p", { class: "p2-set-task", dir: "auto" });
  const given = stillBoard("The given cells");
  const nature = h("div", { class: "p2-big-code" }, given.el);
  const words = h("div", { class: "p2-spread" }, task, timer.el, way.el, progress.el);
  const el = h("div", { class: "p2-scene p2-joining" }, code.el, nature, words);
  return {
    el,
    update({ view, invite }) {
      el.classList.toggle("p2-under-way", view.stage.in_play);
      write(task, view.task);
      task.hidden = !view.stage.in_play;
      nature.hidden = task.hidden || !Object.keys(view.given).length;
      given.draw(solid(view.given));
      timer.set(view.stage.seconds_left, view.stage.paused);
      code.update(invite);
      code.el.hidden = !invite.open || !nature.hidden;
      way.el.hidden = !invite.link;
      way.update({ invite, locked: view.locked });
      progress.update(view);
    },
    destroy: timer.stop,
  };
}

/** The teacher's dashboard chooses the slide, and so can a click here. @returns {Component<RevealSlides>} */
function revealed() {
  /** @type {RevealSlides} */
  let debrief;
  const master = stillBoard("The Master Pattern");
  const told = live(h("div"), (/** @type {Master} */ pattern) => [story(pattern)]);
  const slide = live(h("div", { class: "p2-slide" }), (/** @type {RevealSlides} */ shown) =>
    shown.slides.length ? DRAW[shown.slide](shown) : [],
  );
  const draw = () => slide.update({ ...debrief, slide: tabs.row.value });
  const tabs = slideChoice("Slide", draw);
  return {
    el: h(
      "div",
      { class: "p2-scene p2-debrief" },
      h("div", { class: "p2-stack" }, master.el, told.el),
      h("div", { class: "p2-stack" }, slide.el, tabs.row.el),
    ),
    update(next) {
      if (next.slide !== debrief?.slide || next.picks.length !== debrief.picks.length)
        tabs.row.value = next.slide;
      tabs.update(next.slides);
      debrief = next;
      master.draw(solid(next.reveal.master.pattern));
      told.update(next.reveal.master);
      draw();
    },
    destroy() {},
  };
}

/** @returns {Component<ProjectorView>} */
function atTables() {
  const all = live(
    h("div", { class: "p2-scene p2-tables" }),
    (/** @type {ProjectorView} */ { tables, stage }) => [
      stage.in_play &&
        tables.some(({ revealed: done, in_play }) => !done && !in_play) &&
        h(
          "p",
          { class: "p2-prompt" },
          "Your device shows your table. Sit together, and design in secret.",
        ),
      ...tables.map(({ revealed: done, length, in_play, totals, last_match: last }, n) =>
        h(
          "section",
          { class: "p2-table" },
          h("h2", { class: "p2-slide-title" }, `Table ${n + 1}`),
          h(
            "p",
            {},
            !stage.in_play || done === length
              ? "Match over"
              : `${in_play ? "Playing" : "Designing"} ${done + 1} of ${length}`,
          ),
          meter(done, length),
          !done && last.length > 0 && h("p", { class: "p2-soft" }, "Last match"),
          ranking(
            (done ? totals : last).slice(0, tables.length > 8 ? 1 : tables.length > 4 ? 3 : 6),
          ),
        ),
      ),
    ],
  );
  return { ...all, destroy() {} };
}
