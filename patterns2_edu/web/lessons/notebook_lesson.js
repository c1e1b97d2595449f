// A lesson in a notebook, whole or one step of it: alone, in a class, or on the way into one.

import { lateReveal } from "../conference/reveal.js";
import { remote } from "../net/remote.js";
import { showSeat } from "../student/my_seat.js";
import { notebookSeat } from "../student/notebook_seat.js";
import { button, h, keepingFocus, noticeLine, write } from "../ui/dom.js";
import { eyesUp } from "../ui/eyes_up.js";
import { slot } from "../ui/live.js";
import { storedValue } from "../ui/storage.js";
import { doneEarlyButton } from "./early_finishers.js";
import { withOverlays } from "./overlays.js";
import { lessonPlayer, withLab } from "./player.js";
import { saveWork } from "./save_work.js";
import { lessonStep } from "./step.js";

/**
 * Makes the lesson's widget, which shows the join form while a student is joining a class.
 * @param {Send} send @returns {Component<LessonReply>}
 */
export function lessonWidget(send) {
  const stage = slot();
  /**
   * Makes a button that switches between working alone and in class.
   * @param {string} label @param {boolean} alone
   */
  const switchButton = (label, alone) =>
    button(label, () => send({ type: "location", alone }), { quiet: true });
  const giveUp = switchButton("Work alone instead", true);
  const el = h("div", {}, stage.el, giveUp);

  /**
   * Makes the lesson's screen. Whatever it sends is for this owner's work, however late it goes.
   * @param {LessonScreen} screen
   */
  function open({ owner, where, step }) {
    /** Sends an action with the owner's name on it. @type {Send} */
    const addressed = Object.assign((/** @type {Action} */ action) => send({ ...action, owner }), {
      waiting: send.waiting,
    });
    const make = (/** @type {Send} */ via) =>
      lessonWithBar(
        via,
        where.alone ? switchButton("Join my class", false) : switchButton("Work alone", true),
      );
    if (where.alone) return make(addressed);
    return remote("student", make, addressed, storedValue(`outbox ${owner} ${step?.id ?? ""}`));
  }

  return {
    el,
    update: (reply) =>
      keepingFocus(el, () => {
        const { lesson, form } = reply;
        giveUp.hidden = !form && !(lesson && reply.trouble && !reply.view);
        if (lesson) stage.show(lesson.owner, () => open(lesson), reply);
        else if (form) stage.show("form", () => notebookSeat(send), form);
      }),
    destroy: stage.destroy,
  };
}

/**
 * Makes the lesson or its step, under a bar that says where the work is kept.
 * @param {Send} send @param {HTMLElement} change @returns {Component<LessonReply>}
 */
function lessonWithBar(send, change) {
  /** @type {SeatView | undefined} */
  let seat;
  const [here, elsewhere] = [h("strong", { dir: "auto" }), h("span", { dir: "auto" })];
  const notice = noticeLine();
  const bring = button("Bring my answers", async () =>
    write(notice, (await send({ type: "bring" }))?.text ?? ""),
  );
  const mySeat = button("My seat", () => seat && showSeat(el, seat, send), { quiet: true });
  const save = button("Save my work", () => saveWork(el, send), { quiet: true });
  const tools = h("div", { class: "p2-tools" }, bring, mySeat, save, change);
  const bar = h(
    "div",
    { class: "p2-location" },
    h("p", { class: "p2-soft" }, here, " ", elsewhere),
    tools,
  );
  const paused = h("p", { class: "p2-cover p2-lead", role: "status" }, "Paused. Look up!");
  const stage = slot();
  const early = doneEarlyButton(send, () => el);
  const overlays = withOverlays(
    send,
    h("div", {}, stage.el, h("div", { class: "p2-early" }, early)),
  );
  const eyes = eyesUp(overlays.el);
  /** @type {HTMLElement} */
  const el = h(
    "div",
    { class: "p2-book", tabindex: "-1" },
    eyes.el,
    bar,
    notice,
    paused,
    overlays.el,
  );
  const revealDialog = lateReveal(el);
  return {
    el,
    update({ lesson, view, conference = null, unveiled }) {
      if (!lesson) return;
      const { owner, where, player: whole, step } = lesson;
      seat = view;
      // Every card says where the work is. The rest would crowd all but the first, and the boards.
      const brief = step && step.number > 1 && !step.card.sheet && !conference;
      write(here, view ? `In class: ${view.name}, ${view.room}.` : "Working alone.");
      write(elsewhere, brief ? "" : where.elsewhere);
      if (view?.removed) write(elsewhere, "Your teacher has taken you out of this room.");
      tools.hidden = Boolean(brief) && !(where.alone && step?.is_last);
      const cardSaves = (whole?.step ?? step)?.card.main === "save work";
      save.hidden = !where.alone || cardSaves || Boolean(step && !step.is_last);
      save.classList.toggle("p2-quiet", !(whole?.step ?? step)?.is_last);
      change.hidden = !where.can_join;
      bring.hidden = !where.can_bring;
      mySeat.hidden = !view;
      paused.hidden = !view?.paused || view.eyes_up;
      overlays.el.hidden = !paused.hidden || Boolean(view?.removed);
      early.hidden = !step?.spare;
      eyes.update(Boolean(view?.eyes_up));
      overlays.update(view, owner);
      if (whole)
        stage.show(
          "whole",
          () => lessonPlayer(send, owner, view ? "In class" : "Alone"),
          withLab(whole, conference),
        );
      else if (step)
        stage.show("step", () => lessonStep(send, owner, true), { ...step, conference });
      revealDialog.update(unveiled, owner, conference);
    },
    destroy() {
      stage.destroy();
      overlays.destroy();
    },
  };
}
