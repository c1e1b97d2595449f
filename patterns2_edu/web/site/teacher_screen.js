// A teacher's screen with no class server, for leading on the projector and collecting homework.

import { ownLessons } from "../teacher/authoring/own_lessons.js";
import { discussPanel } from "../teacher/discuss.js";
import { lessonPanel } from "../teacher/lead/lead.js";
import { lessonStarter } from "../teacher/lesson_starter.js";
import { recordsPanel } from "../teacher/records.js";
import { button, fill, h } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { segments } from "../ui/live.js";
import { setHomework } from "./set_homework.js";

const TABS = {
  start: "Lead a lesson",
  lesson: "This lesson",
  discuss: "Discuss",
  records: "Homework",
  own: "My lessons",
};

/** Makes the teacher's screen. @param {Send} send @returns {Component<TeacherReply>} */
export function teacherScreen(send) {
  /** @type {TeacherReply} */
  let reply;
  const frame = makeFrame("dashboard", send);
  const tabs = segments("Panel", TABS, () => showTab(tabs.value));
  const project = () =>
    window.open(`#projector=${encodeURIComponent(reply.view.room)}`, "_blank", "noopener");
  const start = lessonStarter(frame, () => showTab("own"));
  const lesson = lessonPanel(frame, send, { project, finished: () => showTab("start") });
  const [discussion, records] = [discussPanel(frame), recordsPanel(frame, () => reply)];
  const myLessons = ownLessons(frame, send, () => reply);
  const setting = setHomework(frame);
  const about = "Students follow on the projector, each with a worksheet.";
  const panels = {
    start: h("div", { class: "p2-stack" }, h("p", {}, about), start.el),
    lesson: lesson.el,
    discuss: discussion.el,
    records: h("div", { class: "p2-stack" }, setting.el, records.el),
    own: myLessons.el,
  };
  records.takeDrops(() => showTab("records"));
  fill(frame.corner, button("Projector", project));
  const panel = h("div", { class: "p2-panel" }, ...Object.values(panels));
  const toolbar = h("div", { class: "p2-toolbar" }, tabs.el);
  frame.replaceBody(h("div", { class: "p2-stack p2-console" }, toolbar, frame.notice, panel));

  /** Turns to a panel. @param {keyof typeof TABS} tab */
  function showTab(tab) {
    tabs.value = tab;
    if (tab === "own") myLessons.open();
    if (tab === "records") setting.open();
    draw();
  }

  function draw() {
    const { view, lead } = reply;
    frame.head(view.room, lead?.title ?? "Kept in this browser only");
    tabs.offer("lesson", Boolean(lead));
    tabs.offer("discuss", view.stage.revealed && view.stage.sheets > 0);
    tabs.offer("own", myLessons.el.hasChildNodes() || tabs.value === "own");
    for (const [tab, el] of Object.entries(panels)) el.hidden = tab !== tabs.value;
    start.update(reply, lead?.lesson);
    records.update();
    if (lead && !lesson.el.hidden) lesson.update(reply, lead);
    if (!discussion.el.hidden) discussion.update(view);
  }

  return {
    el: frame.el,
    update(next) {
      const isAnother = !reply || next.lead?.lesson !== reply.lead?.lesson;
      reply = next;
      if (isAnother) showTab(next.lead ? "lesson" : "start");
      else draw();
    },
    destroy() {
      lesson.destroy();
      myLessons.destroy();
    },
  };
}
