// A student's screen. It follows the room: the join form, the wait, a lesson, a sheet, or whatever
// the room's mode shows.

import { labScreen } from "../conference/lab.js";
import { lateReveal } from "../conference/reveal.js";
import { withOverlays } from "../lessons/overlays.js";
import { lessonPlayer, withLab } from "../lessons/player.js";
import { partFor } from "../modes.js";
import { sheet } from "../play/sheet.js";
import { watchedSheet } from "../play/watched_sheet.js";
import { cover } from "../ui/cover.js";
import { button, fold, h, write } from "../ui/dom.js";
import { eyesUp } from "../ui/eyes_up.js";
import { makeFrame } from "../ui/frame.js";
import { live, slot } from "../ui/live.js";
import { joinForm } from "./join_form.js";
import { aboutAlias, aboutCode, showSeat } from "./my_seat.js";
import { reflection } from "./reflection.js";

/**
 * Makes a student's screen.
 * @param {Send} send
 * @param {string} [token] the seat's, on a page
 * @returns {Component<SeatReply>}
 */
export function studentScreen(send, token) {
  /** @type {SeatReply} */
  let reply;
  /** Whether the student has gone back to the last lesson, while the class does something else. */
  let lookingBack = false;
  const where = h("p", { class: "p2-soft", dir: "auto" });
  const seatButton = button("My seat", () => reply.view && showSeat(el, reply.view, send), {
    quiet: true,
  });
  const lessonButton = button(
    "",
    () => {
      lookingBack = !lookingBack;
      update(reply);
    },
    { quiet: true },
  );
  const bar = h("div", { class: "p2-bar" }, where, lessonButton, seatButton);
  const [stage, reflectionSlot] = [slot(), slot()];
  const pause = cover("Paused. Look up!");
  pause.setAttribute("role", "status");
  const overlays = withOverlays(send, stage.el);
  const work = h("div", {}, reflectionSlot.el, overlays.el);
  const eyes = eyesUp(work);
  const el = h("div", { class: "p2-student", tabindex: "-1" }, eyes.el, bar, pause, work);
  const revealDialog = lateReveal(el);

  /** Shows the screen that the reply calls for. @param {SeatReply} next */
  function update(next) {
    const before = reply?.view?.stage;
    reply = next;
    const { view, lesson } = reply;
    bar.hidden = !view;
    pause.hidden = !view?.paused || view.eyes_up || view.removed;
    work.hidden = !pause.hidden;
    eyes.update(Boolean(view?.eyes_up && !view.removed));
    overlays.update(view, token ?? view?.code ?? "");
    const asked = reply.pinned || lesson ? null : view?.reflection;
    const ownerKey = `${view?.code} ${asked?.lesson}`;
    if (asked) reflectionSlot.show(ownerKey, () => reflection(send, ownerKey), asked);
    else if (!view || !reflectionSlot.el.querySelector("[open]")) reflectionSlot.destroy(); // never in mid-word
    if (reply.entrance) stage.show("entrance", () => joinForm(send), reply.entrance);
    if (!view) return;
    const { sheet: mine, code } = view;
    lookingBack &&= view.stage === before;
    const inLesson = lesson && (lesson.in_front || lookingBack) ? lesson.player : null;
    const ownSheet = () => sheet(send, { ownerKey: token ?? code });
    const modeScreen = partFor(view, "student");
    write(where, `${view.name} · ${view.room} · ${inLesson?.title ?? view.stage}`);
    seatButton.hidden = Boolean(reply.pinned);
    lessonButton.hidden = !lesson || lesson.in_front;
    write(lessonButton, lookingBack ? "Back to the class" : "My lesson");
    el.classList.toggle("p2-in-lesson", Boolean(lesson?.in_front));
    if (inLesson) {
      stage.show(
        `lesson ${code} ${inLesson.step.lesson}`,
        () => lessonPlayer(send, token ?? code, "In class"),
        withLab(inLesson, reply.conference),
      );
    } else if (modeScreen)
      stage.show(`mode ${view.mode} ${code}`, () => modeScreen.make(send, token ?? code), view);
    else if (reply.conference && !(reply.pinned && mine))
      stage.show(`lab ${code}`, () => labScreen(send, token ?? code), reply.conference);
    else if (mine && view.shared) {
      const suggest = (/** @type {Cell | null} */ cell) => ({
        type: "suggest",
        round: mine.round,
        cell,
      });
      const shown = { ...mine, chosen: view.suggestion };
      stage.show(`shared ${mine.round}`, () => watchedSheet(send, suggest), shown);
    } else if (mine) stage.show(`sheet ${code} ${mine.round}`, ownSheet, mine);
    else stage.show("waiting", () => waitingScreen(send), view);
    const labInView = !inLesson || inLesson.step.card.conference;
    if (!reply.pinned)
      revealDialog.update(reply.unveiled, token ?? code, labInView ? reply.conference : null);
  }

  return {
    el,
    update,
    destroy() {
      stage.destroy();
      reflectionSlot.destroy();
      overlays.destroy();
    },
  };
}

/**
 * Makes the screen for a student who has nothing to play just now.
 * @param {Send} send @returns {Component<SeatView>}
 */
function waitingScreen(send) {
  const frame = makeFrame("waiting", send);
  const picture = live(frame.main, (/** @type {string} */ why) => [cover(why)]);
  const words = live(frame.side, (/** @type {SeatView} */ view) =>
    view.removed
      ? [
          h(
            "p",
            {},
            "Your teacher has taken you out of this room, and can let you back in. Your work is kept.",
          ),
        ]
      : [
          aboutAlias(view),
          !view.by_login && fold("Show my seat code, to write down", ...aboutCode(view)),
          h(
            "p",
            { class: "p2-story" },
            "Nature has hidden a pattern. Query cells to see them, then guess the rest: +1 for each right guess, −1 for each wrong one.",
          ),
        ],
  );
  return {
    el: frame.el,
    update(view) {
      frame.head(view.removed ? "You are out of the room" : `You are in, ${view.name}`, view.room);
      const why = view.designing
        ? "The class is playing your pattern. Keep it secret!"
        : "Waiting for the next round";
      picture.update(view.removed ? "Ask your teacher" : why);
      words.update(view);
    },
    destroy() {},
  };
}
