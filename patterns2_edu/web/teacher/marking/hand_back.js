// The button that hands a lesson back. Once all of it has gone, the printed pages take its place.

import { button, enable, write } from "../../ui/dom.js";
import { commaList, plural } from "../../ui/words.js";
import { pagesButton } from "./pages.js";

const MOST_NAMED = 8;
const CUT_OFF = "The room does not answer, so nothing has gone back. Try again in a moment.";

/** @param {StudentWork[]} students */
const due = (students) => students.filter((each) => each.standing.to_hand_back);

/** @param {StudentWork[]} students */
const namesOf = (students) =>
  commaList(students.slice(0, MOST_NAMED).map((each) => each.name)) +
  (students.length > MOST_NAMED ? "…" : "");

/**
 * Makes the two buttons.
 * @param {ScreenFrame} frame
 * @param {import("./class_work.js").ClassWork} work
 * @param {() => StudentWork[]} listed the class, under the names that are on show
 * @param {{done(students: number): void, unsaved(seat: number): void}} go `unsaved` shows a mark
 *   that must be mended first
 */
export function handBackButton(frame, work, listed, go) {
  const el = button("Hand back", ask);
  const pages = pagesButton(frame, () => work.marking?.task.lesson ?? 0);

  async function ask() {
    await work.reload();
    const [lesson, going] = [work.marking?.task.lesson, due(listed())];
    if (work.isHeldUp) return frame.refuse({ text: CUT_OFF, cells: [] });
    const [unsaved] = work.unsaved();
    if (unsaved) return go.unsaved(unsaved.seat);
    if (!going.length) return;
    const part = going.filter((each) => each.standing.progress === "part marked");
    const changed = going.filter((each) => each.standing.changed);
    const warnings = [
      part.length > 0 && `Only part marked: ${namesOf(part)}.`,
      changed.length > 0 && `Changed since you marked it: ${namesOf(changed)}.`,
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
