// What a teacher can do once a lesson is over. The next lesson is under it.

import { button, h, write } from "../ui/dom.js";
import { keyed } from "../ui/live.js";
import { progressIn } from "./course.js";
import { confirmReveal } from "./unrevealed.js";

/**
 * Makes the section.
 * @param {ScreenFrame} frame
 * @param {import("./marking/panel.js").MarkingPanel} marking
 * @param {{design(): void, deal(): void}} [play] turns to each game, if the class has devices
 */
export function afterLesson(frame, marking, play) {
  let lesson = 0;
  const title = h("h3", { class: "p2-title", dir: "auto" });
  const mark = button("Read and mark their work", () => marking.mark(lesson));
  const deal = button("Play a student's pattern", () => play?.deal());
  const tools = h(
    "div",
    { class: "p2-tools" },
    mark,
    deal,
    play && button("Be Nature for a round", play.design),
  );
  const hidden = keyed(
    h("div", { class: "p2-stack p2-unrevealed" }),
    (/** @type {Button & {key: string}} */ it) => ({
      el: h(
        "p",
        { class: "p2-reminder p2-tools" },
        `The class has not been shown pattern ${it.key}.`,
        button(it.label, () => confirmReveal(frame, it)),
      ),
      update(now) {
        it = now;
      },
    }),
  );
  const el = h(
    "section",
    { class: "p2-after-lesson", "aria-label": "What next" },
    title,
    tools,
    hidden.el,
  );
  return {
    el,
    /** Shows the section while the class is at the end of a lesson. @param {TeacherReply} reply */
    update(reply) {
      const { lead, view } = reply;
      el.hidden = !lead || Boolean(lead.next && !progressIn(reply, lead.lesson)?.done);
      if (lead) write(title, `That was “${lead.title}”. What next?`);
      const reveals = Object.entries(lead?.unrevealed ?? {});
      hidden.update(reveals.map(([key, reveal]) => ({ ...reveal, key })));
      hidden.el.hidden = !reveals.length;
      lesson = lead?.lesson ?? 0;
      mark.hidden = !marking.offers(lesson);
      deal.hidden = !play || !view.offers.length;
    },
  };
}
