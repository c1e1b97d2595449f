// The dashboard's form for starting a lesson, which brings its own steps, patterns and house rules.

import { button, fill, fold, h } from "../ui/dom.js";
import { captioned, segments } from "../ui/live.js";
import { rehearse } from "./open_pages.js";
import { printButtons } from "./printing.js";

/**
 * Makes the form that starts a lesson.
 * @param {ScreenFrame} frame @param {() => void} openEditor opens the editor
 */
export function lessonStarter(frame, openEditor) {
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
  const paper = printButtons(frame, which);
  const go = button("Start lesson", teach, { primary: true });
  const practise = button(
    "Rehearse it first",
    () => rehearse(frame, reply, { lesson: lesson() }, practise),
    { quiet: true },
  );
  const own = button("My own lessons", openEditor, { quiet: true });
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
    /**
     * Updates the form, and moves its menu on to the lesson after the `last` one.
     * @param {TeacherReply} next @param {number} [last]
     */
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
