// The button that hands a lesson back. Once all of it has gone, the printed pages take its place.

import { button, enable, write } from "../../ui/dom.js";
import { count, plural } from "../../ui/words.js";
import { pagesButton } from "./pages.js";

const CUT_OFF = "The room does not answer, so nothing has gone back. Try again in a moment.";

/** @param {StudentWork[]} students */
const due = (students) => students.filter((each) => each.standing.to_hand_back);

/**
 * Makes the two buttons.
 * @param {ScreenFrame} frame
 * @param {import("./class_work.js").ClassWork} work
 * @param {{done(students: number): void, unsaved(seat: number): void}} go `unsaved` shows a mark
 *   that must be mended first
 */
export function handBackButton(frame, work, go) {
  const el = button("Hand back", ask);
  const pages = pagesButton(frame, () => work.marking?.task.lesson ?? 0);

  async function ask() {
    await work.reload();
    const [lesson, going] = [work.marking?.task.lesson, due(work.students())];
    if (work.isHeldUp) return frame.refuse({ text: CUT_OFF, cells: [] });
    const [unsaved] = work.unsaved();
    if (unsaved) return go.unsaved(unsaved.seat);
    if (!going.length) return;
    const part = going.filter((each) => each.standing.progress === "part marked").length;
    const changed = going.filter((each) => each.standing.changed).length;
    const warnings = [
      part > 0 &&
        count(part, "mark lacks a level that others have.", "marks lack a level that others have."),
      changed > 0 &&
        count(
          changed,
          "student's work has changed since you marked it.",
          "students' work has changed since you marked it.",
        ),
    ];
    const words = {
      question: plural(
        going.length,
        "Hand back to 1 student?",
        `Hand back to ${going.length} students?`,
      ),
      warning: warnings.filter(Boolean).join(" "),
      detail:
        "Students see only their own levels and comment. Whatever you change later waits until you hand back again.",
      yes: "Yes, hand back",
      no: "Not yet",
    };
    frame.confirm(words, async () => {
      const seats = going.map((each) => each.seat);
      if (!(await frame.ask({ type: "hand back", lesson, seats }))) return;
      await work.reload();
      go.done(seats.length);
    });
  }

  return {
    el,
    pages,
    /** Counts those that it would go to, and returns how many. @param {StudentWork[]} students */
    update(students) {
      const { length } = due(students);
      write(el, length ? `Hand back ${length}` : "Hand back");
      enable(el, length > 0);
      el.hidden = !length && students.some((each) => each.standing.handed_back);
      pages.hidden = !el.hidden;
      return length;
    },
  };
}
