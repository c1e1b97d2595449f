// The buttons that run a class from any panel: pause, reveal, and the way on.

import { screensOf } from "../modes.js";
import { button, h, write } from "../ui/dom.js";
import { progressIn } from "./course.js";
import { onExtraTime } from "./more_time.js";
import { revealRound } from "./reveal.js";

/** Returns whether a conference is going on. @param {TeacherReply} reply */
export const isConferring = ({ conference }) => Boolean(conference && !conference.journal.ending);

/**
 * Makes the buttons. One of them is dark, unless the panel on show has a dark button of its own.
 * @param {ScreenFrame} frame
 * @param {HTMLElement} panels
 * @param {(panel: "lesson" | "course" | "new") => void} go
 */
export function runButtons(frame, panels, go) {
  /** @type {TeacherReply} */
  let reply;
  /** @type {HTMLElement | undefined} */
  let nextThing;
  const modesEnd = () => screensOf(reply.view).teacher?.endButton;
  const pause = button("", () => frame.ask({ type: "pause", paused: !reply.view.stage.paused }));
  const reveal = button("", () => (modesEnd()?.press ?? revealRound)(frame, reply.view));
  const again = button("Next round", () => go("new"));
  const choose = button("Choose a lesson", () => go("course"));
  const lead = button("Lead the lesson", () => go("lesson"));
  const resume = button("Back to the lesson", () =>
    frame.ask({ type: "teach", lesson: reply.view.stage.lesson?.number }),
  );
  const all = [pause, reveal, again, choose, lead, resume];

  function darken() {
    const isTaken = [...panels.querySelectorAll(".p2-primary")].some(
      (el) => !el.closest("[hidden]"),
    );
    for (const el of all) el.classList.toggle("p2-primary", el === nextThing && !isTaken);
  }
  const watcher = new MutationObserver(darken);
  watcher.observe(panels, { subtree: true, childList: true, attributeFilter: ["hidden", "class"] });

  return {
    el: h("div", { class: "p2-tools" }, ...all),
    /** Offers what can be done now. @param {TeacherReply} next @param {string} panel on show */
    update(next, panel) {
      reply = next;
      const { stage } = reply.view;
      const open = stage.sheets - stage.finished;
      const isBusy = stage.in_play || isConferring(reply);
      const isFree = !isBusy && !reply.lead;
      const hasPlayed = stage.kind !== "waiting" || Boolean(reply.conference);
      const unfinished = open && stage.kind === "round" ? ` (${open} unfinished)` : "";
      write(pause, stage.paused ? "Resume" : "Pause");
      write(reveal, modesEnd()?.label ?? `Reveal${unfinished}`);

      const canEnd = stage.in_play && (stage.round !== null || modesEnd());
      const left = progressIn(reply, stage.lesson?.number);
      // The lesson's own big button resumes and reveals.
      const isLeading = panel === "lesson";
      pause.hidden = stage.paused ? isLeading : isFree;
      reveal.hidden = !canEnd || isLeading || Boolean(reply.lead && !stage.begun);
      lead.hidden = !reply.lead || isLeading;
      resume.hidden = !isFree || !left || left.done || panel === "course";
      again.hidden = !isFree || !hasPlayed || ["course", "new", "design"].includes(panel);
      choose.hidden = !isFree || hasPlayed || !resume.hidden || panel !== "invite";

      const isTimeUp = stage.seconds_left === 0 && !onExtraTime(reply.view).length;
      const isDue = !modesEnd() && stage.sheets > 0 && (!open || isTimeUp);
      const inOrder = [stage.paused && pause, lead, resume, isDue && reveal, again, choose];
      nextThing = inOrder.find((el) => el && !el.hidden) || undefined;
      darken();
    },
    destroy: () => watcher.disconnect(),
  };
}
