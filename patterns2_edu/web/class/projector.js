// A class's projector page.

import { board, solid } from "../board.js";
import { clock } from "../clock.js";
import { h, write } from "../dom.js";
import { story } from "../reveal.js";
import { count } from "../words.js";
import { live, meter, segments, slot } from "./live.js";
import { qr, shortLink } from "./qr.js";
import { DRAW, ranking, SLIDES } from "./slides.js";
import { fitToWindow } from "./stage.js";
import { watched } from "./watched.js";

/** @param {Send} send @returns {Component<ProjectorReply>} */
export function projector(send) {
  const [title, rules] = [h("h1", { dir: "auto" }), h("p", { class: "p2-soft" })];
  const timer = clock(send);
  const link = live(h("div"), (/** @type {Invite} */ invite) => [shortLink(invite)]);
  const code = live(h("div", { class: "p2-small-code" }), (/** @type {Invite} */ invite) => [
    qr(invite),
  ]);
  const scene = slot();
  const header = h("header", {}, h("div", {}, title, rules), timer.el, link.el);
  const el = h("div", { class: "p2-projector" }, header, code.el, scene.el);

  const unfit = fitToWindow(el);

  return {
    el,
    update(reply) {
      const { room, stage, shared, debrief, tables } = reply.view;
      const together = shared && !shared.sheet.void;
      const plain = !together && !debrief && !tables.length;
      write(title, `${room} · ${stage.paused ? "Paused" : stage.title}`);
      write(rules, stage.rules);
      link.update(reply.invite);
      link.el.hidden = plain;
      code.update(reply.invite);
      code.el.hidden = plain || !stage.in_play || !reply.invite.open;
      timer.set(plain ? null : stage.seconds_left, stage.paused);
      if (together)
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
  return {
    el: h(
      "div",
      { class: "p2-scene p2-joining" },
      code.el,
      h("div", { class: "p2-spread" }, timer.el, way.el, progress.el),
    ),
    update({ view, invite }) {
      timer.set(view.stage.seconds_left, view.stage.paused);
      code.update(invite);
      code.el.hidden = !invite.open;
      way.update({ invite, locked: view.locked });
      progress.update(view);
    },
    destroy: timer.stop,
  };
}

/** The teacher's dashboard chooses the slide, and so can a click here. @returns {Component<Debrief>} */
function revealed() {
  /** @type {Debrief} */
  let debrief;
  const master = board("The Master Pattern");
  master.el.setAttribute("aria-readonly", "true");
  const told = live(h("div"), (/** @type {Master} */ pattern) => [story(pattern)]);
  const slide = live(h("div", { class: "p2-slide" }), (/** @type {Debrief} */ shown) =>
    DRAW[shown.slide](shown),
  );
  const draw = () => slide.update({ ...debrief, slide: tabs.value });
  const tabs = segments("Slide", SLIDES, draw);
  return {
    el: h(
      "div",
      { class: "p2-scene p2-debrief" },
      h("div", { class: "p2-stack" }, master.el, told.el),
      h("div", { class: "p2-stack" }, slide.el, tabs.el),
    ),
    update(next) {
      if (next.slide !== debrief?.slide || next.picks.length > debrief.picks.length)
        tabs.value = next.slide;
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
      ...tables.map(({ revealed: done, length, in_play, totals }, n) =>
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
          ranking(totals.slice(0, tables.length > 8 ? 1 : tables.length > 4 ? 3 : 6)),
        ),
      ),
    ],
  );
  return { ...all, destroy() {} };
}
