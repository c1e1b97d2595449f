// The dashboard's Marking panel. It shows the grid, a student's page, or the marking screen.

import { focusedElement, h, isShown } from "../../ui/dom.js";
import { count } from "../../ui/words.js";
import { markingDesk } from "./desk.js";
import { markingOverview } from "./overview.js";
import { studentPage } from "./student_page.js";

/**
 * Makes the panel.
 * @param {ScreenFrame} frame @param {Send} send @param {() => TeacherReply} latest
 * @param {() => void} turn brings the panel into view
 */
export function markingPanel(frame, send, latest, turn) {
  /** @type {ReturnType<typeof markingDesk> | undefined} */
  let desk;
  /** @typedef {{el: HTMLElement, start(): unknown, stop(): void}} Page */
  /** The pages that the teacher has gone through, each with what had the focus as she left it. @type {{page: Page, left?: Element | null}[]} */
  let trail = [];
  let saving = Promise.resolve();
  const overview = markingOverview(frame, send, latest, { lesson: mark, student: read });
  const student = studentPage(frame, send, { lesson: mark, back });
  /** @type {Page} */
  const marking = {
    el: h("div"),
    start() {},
    stop() {
      saving = desk?.close() ?? saving;
    },
  };
  const pages = [overview, student, marking];
  const current = () => trail.at(-1)?.page;

  /** Shows the last page of a new trail. It asks the room once any marks have been sent. @param {typeof trail} next */
  async function follow(next) {
    current()?.stop();
    trail = next;
    for (const page of pages) page.el.hidden = page !== current();
    frame.el.classList.toggle("p2-is-marking", current() === marking);
    await saving;
    if (trail === next) current()?.start();
  }

  /** Goes on to a page, from this panel or from any other. @param {Page} page */
  function enter(page) {
    if (!trail.length) turn();
    trail[trail.length - 1].left = focusedElement();
    frame.refuse(null);
    follow([...trail, { page }]);
  }

  function back() {
    if (trail.length < 2) return;
    follow(trail.slice(0, -1));
    const { page, left } = trail[trail.length - 1];
    const isThere = left instanceof HTMLElement && page.el.contains(left) && isShown(left);
    (isThere ? left : page.el).focus();
  }

  /** Opens a lesson for marking. @param {number} lesson @param {number} [seat] */
  function mark(lesson, seat) {
    enter(marking);
    overview.uncover();
    desk?.open(lesson, seat);
  }

  /** Opens a student's page. @param {number} seat */
  function read(seat) {
    student.clear(seat);
    enter(student);
    student.el.focus();
  }

  /** Returns the numbers of the lessons that can be marked from this screen. */
  const tasks = () => (latest().rehearsal ? [] : (latest().marking?.tasks ?? []));

  return {
    el: h("div", {}, ...pages.map((page) => page.el)),
    mark,
    read,
    /** Returns whether there is a student to mark in this lesson, or in any. @param {number} [lesson] */
    offers: (lesson) =>
      latest().view.students.length > 0 &&
      tasks().some((each) => lesson === undefined || each === lesson),
    /** Returns how many replies are unread, and the words for that. @returns {[number, string]} */
    news() {
      const replies = latest().marking?.new_replies ?? 0;
      return [replies, count(replies, "new reply", "new replies")];
    },
    /** Whether the marking screen is on show, so that the dashboard must not turn by itself. */
    get isMarking() {
      return current() === marking;
    },
    /** Opens on the grid, or saves what is left and takes all marks off the page. @param {boolean} isOpen */
    show(isOpen) {
      if (isOpen === trail.length > 0) return;
      follow(isOpen ? [{ page: overview }] : []);
      overview.clear();
      if (!isOpen) student.clear();
    },
    /** Call it with every reply, so that marks left by an earlier tab are sent at once. */
    update() {
      const { marking: news, invite } = latest();
      if (!news) return;
      if (!desk) {
        desk = markingDesk(frame, send, invite.code, back);
        marking.el.append(desk.el);
      }
      for (const each of [desk, overview, student]) each.hear(news);
    },
    destroy() {
      trail = [];
      for (const page of [overview, student]) page.stop();
      desk?.destroy();
    },
  };
}

/** @typedef {ReturnType<typeof markingPanel>} MarkingPanel */
