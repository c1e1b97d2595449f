// What a teacher can do once a lesson is over. The next lesson is under it.

import { button, h, write } from "../ui/dom.js";
import { progressIn } from "./course.js";

/**
 * Makes the section.
 * @param {{reports(): void, design(): void, deal(): void}} go turns to the place for each thing
 */
export function afterLesson(go) {
  const title = h("h3", { class: "p2-title", dir: "auto" });
  const reports = button("Get their lab reports", go.reports);
  const deal = button("Play a student's pattern", go.deal);
  const tools = h(
    "div",
    { class: "p2-tools" },
    reports,
    deal,
    button("Be Nature for a round", go.design),
  );
  const el = h("section", { class: "p2-after-lesson", "aria-label": "What next" }, title, tools);
  return {
    el,
    /** Shows the section while the class is at the end of a lesson. @param {TeacherReply} reply */
    update(reply) {
      const { lead, view } = reply;
      el.hidden = !lead || Boolean(lead.next && !progressIn(reply, lead.lesson)?.done);
      if (lead) write(title, `That was “${lead.title}”. What next?`);
      reports.hidden = Boolean(reply.only_leads) || !view.students.length;
      deal.hidden = !view.offers.length;
    },
  };
}
