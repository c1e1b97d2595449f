// The course: one lesson on top, ready to start, and under it all of them, with the class's progress.

import { button, fold, h, write } from "../ui/dom.js";
import { captioned, keyed, live, meter, segments } from "../ui/live.js";
import { icon, SYMBOL_NAMES, tile } from "../ui/shapes.js";
import { count } from "../ui/words.js";
import { rehearse } from "./open_pages.js";
import { printButtons } from "./printing.js";

/** @typedef {LessonOnOffer & {key: number, symbol: Sym, begun?: BegunLesson}} Listed */

/** Returns how far a class has come in a lesson. @param {TeacherReply} reply @param {number} [lesson] */
export const progressIn = ({ progress }, lesson) =>
  progress.begun.find(({ offer }) => offer.lesson === lesson);

/**
 * Makes the panel.
 * @param {ScreenFrame} frame @param {() => void} started is called once a lesson is on
 */
export function coursePanel(frame, started) {
  /** @type {TeacherReply} */
  let reply;
  /** @type {Listed} */
  let chosen;
  /** The lesson that the teacher has put on top, in place of the next one. */
  let picked = 0;

  const pace = segments("Pace", { together: "Together", free: "Own pace" }, () => {});
  const sets = h("select", { class: "p2-input" });
  const setOptions = live(sets, (/** @type {number[]} */ [_lesson, number]) =>
    [
      "The one printed for it, or the next in turn",
      "Set 1, which students can play alone",
      ...Array.from({ length: number - 1 }, (_, n) => `Set ${n + 2}`),
    ].map((words) => h("option", {}, words)),
  );
  const paceField = h("div", { class: "p2-form" }, captioned("Pace", pace.el));
  const setField = fold(
    "Each of your classes gets different patterns",
    captioned("Set of patterns", sets),
  );
  const which = () => ({
    lesson: chosen.lesson,
    set: (!chosen.begun && sets.selectedIndex) || null,
  });
  const paper = printButtons(frame, which);
  const go = button("", start, { primary: true });
  const practise = button("Rehearse it first", () =>
    rehearse(frame, reply, { lesson: chosen.lesson }, practise),
  );
  const opening = h(
    "p",
    { class: "p2-soft" },
    "There is a script, and nothing to prepare. Starting opens this room to your network, and shows the way in.",
  );
  const about = live(h("div", { class: "p2-stack" }), describe);
  const top = h(
    "section",
    { class: "p2-chosen-lesson", tabindex: "-1", "aria-label": "The lesson to teach" },
    h(
      "div",
      { class: "p2-stack" },
      about.el,
      h("div", { class: "p2-tools" }, go, practise),
      opening,
    ),
    h("div", { class: "p2-lesson-options" }, paceField, paper, setField),
  );

  const list = keyed(h("div", { class: "p2-course" }), (/** @type {Listed} */ { lesson }) => {
    const el = button("", () => {
      picked = lesson;
      draw();
      top.focus();
    });
    const inside = live(el, lessonTile);
    return {
      el,
      update(listed) {
        inside.update(listed);
        el.setAttribute("aria-current", String(listed === chosen));
      },
    };
  });

  async function start() {
    const action = { ...which(), paced: chosen.begun ? null : pace.value === "together" };
    if (!opening.hidden && !(await frame.ask({ type: "admit", address: true }))) return;
    if (!(await frame.ask({ type: "teach", ...action }))) return;
    picked = 0;
    started();
  }

  function draw() {
    const { progress, invite, only_leads } = reply;
    const lessons = lessonsOf(reply);
    chosen = lessons.find(({ lesson }) => lesson === (picked || progress.next)) ?? lessons[0];
    const { begun } = chosen;
    const isTaster = chosen === lessons[0];
    about.update({ ...chosen, isNext: chosen.lesson === progress.next });
    if (begun) write(go, begun.done ? "Go back to it" : "Carry on");
    else write(go, isTaster ? "Start the taster lesson" : "Start lesson");
    const canOpen = invite.link && !invite.open && !only_leads && reply.connection.choices.length;
    opening.hidden = !(canOpen && isTaster && !progress.begun.length);
    practise.hidden = reply.rehearsal || !invite.link || Boolean(only_leads);
    paper.hidden = Boolean(only_leads);
    paceField.hidden = Boolean(begun);
    setField.hidden = Boolean(begun) || chosen.sets < 2;
    setOptions.update([chosen.lesson, chosen.sets]);
    list.update(lessons);
  }

  const heading = h("h3", { class: "p2-lead" }, "All lessons");
  return {
    el: h("div", { class: "p2-stack p2-roomy" }, top, heading, list.el),
    /** Shows the course as the class now stands in it. @param {TeacherReply} next */
    update(next) {
      reply = next;
      draw();
    },
  };
}

/**
 * Returns the shipped lessons, and then any of the teacher's own that this class has begun.
 * @param {TeacherReply} reply @returns {Listed[]}
 */
function lessonsOf(reply) {
  const shipped = new Set(reply.course.map(({ lesson }) => lesson));
  const own = reply.progress.begun
    .map(({ offer }) => offer)
    .filter((it) => !shipped.has(it.lesson));
  return [...reply.course, ...own].map((offer, n) => ({
    ...offer,
    key: offer.lesson,
    symbol: SYMBOL_NAMES[n % SYMBOL_NAMES.length],
    begun: progressIn(reply, offer.lesson),
  }));
}

/** Says how long a lesson takes, or how far the class has come in it. @param {Listed} listed */
function standing({ begun, minutes }) {
  if (!begun) return count(minutes, "minute", "minutes");
  return begun.done ? "Done" : `Left at step ${begun.step} of ${begun.steps}`;
}

/** Draws the lesson on top. @param {Listed & {isNext: boolean}} listed */
function describe(listed) {
  const { title, aims, begun, isNext } = listed;
  const line = isNext && !begun ? `Next lesson · ${standing(listed)}` : standing(listed);
  return [
    h("p", { class: "p2-soft" }, line),
    h("h3", { class: "p2-lesson-name", dir: "auto" }, title),
    begun && !begun.done && meter(begun.step, begun.steps),
    aims.length > 0 &&
      h(
        "div",
        {},
        h("p", { class: "p2-soft" }, "Each student learns to:"),
        h("ul", { class: "p2-aims" }, ...aims.map((aim) => h("li", { dir: "auto" }, aim))),
      ),
  ];
}

/** Draws one lesson in the list. @param {Listed} listed */
const lessonTile = (listed) => [
  listed.begun?.done
    ? h("span", { class: "p2-tile p2-taught" }, icon("held"))
    : tile(listed.symbol, "solid"),
  h("strong", { dir: "auto" }, listed.name),
  h("span", { class: "p2-soft" }, ` ${listed.label} · ${standing(listed)}`),
];
