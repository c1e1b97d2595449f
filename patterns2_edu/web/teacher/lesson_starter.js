// The dashboard's form for starting a lesson, which brings its own steps, patterns and house rules.

import { button, fill, fold, h } from "../ui/dom.js";
import { captioned, segments } from "../ui/live.js";
import { rehearse } from "./open_pages.js";
import { printing } from "./printing.js";

/** @param {import("../ui/frame.js").Frame} frame @param {() => void} write opens the editor */
export function lessonStarter(frame, write) {
  /** @type {TeacherReply} */
  let reply;
  /** @type {LessonOnOffer[]} */
  let lessons = [];
  let latest = -1;
  const menu = h("select", { class: "p2-input" });
  const pace = segments("Pace", { together: "Together", free: "Own pace" }, () => {});
  const lesson = () => lessons[menu.selectedIndex].lesson;
  const sets = h("select", { class: "p2-input" });
  const choice = fold(
    "Each of your classes gets different patterns",
    captioned("Set of patterns", sets),
  );
  function offerSets() {
    const all = Array.from({ length: lessons[menu.selectedIndex].sets }, (_, n) =>
      n ? `Set ${n + 1}` : "Set 1, which students can play alone",
    );
    fill(
      sets,
      ...["The one printed for it, or the next in turn", ...all].map((words) =>
        h("option", {}, words),
      ),
    );
    choice.hidden = all.length < 2;
  }
  menu.addEventListener("change", offerSets);
  const which = () => ({ lesson: lesson(), set: sets.selectedIndex || null });
  const teach = () => frame.ask({ type: "teach", ...which(), paced: pace.value === "together" });
  const paper = printing(frame, which);
  const go = button("Start lesson", teach, { primary: true });
  const practise = button(
    "Rehearse it first",
    () => rehearse(frame, reply, { lesson: lesson() }, practise),
    { quiet: true },
  );
  const own = button("My own lessons", write, { quiet: true });
  return {
    el: h(
      "div",
      { class: "p2-stack" },
      h(
        "div",
        { class: "p2-form" },
        captioned("Lesson", menu),
        captioned("Pace", pace.el),
        go,
        practise,
        own,
      ),
      paper,
      choice,
    ),
    /** It moves on to whatever follows the last lesson. @param {TeacherReply} next @param {number} [last] */
    update(next, last) {
      reply = next;
      own.hidden = paper.hidden = Boolean(reply.only_leads);
      practise.hidden = reply.rehearsal || !reply.invite.link || own.hidden;
      if (!lessons.length) {
        lessons = reply.course;
        fill(
          menu,
          ...lessons.map(({ title, minutes }) =>
            h("option", { value: title }, `${title} (${minutes} min)`),
          ),
        );
      }
      const at = lessons.findIndex(({ lesson }) => lesson === last);
      if (at >= 0 && at !== latest) menu.selectedIndex = Math.min(at + 1, lessons.length - 1);
      if (at !== latest || !sets.length) offerSets();
      latest = at;
    },
  };
}
