// The dashboard's list of students, and what a teacher can do for one of them.

import { screensOf } from "../modes.js";
import { seatCode } from "../student/my_seat.js";
import { dialog } from "../ui/dialog.js";
import { button, field, fold, h, write } from "../ui/dom.js";
import { byName, keyed, live } from "../ui/live.js";
import { commaList, count } from "../ui/words.js";
import { extraTimeClocks, moreTimeControls } from "./more_time.js";

/** @typedef {import("./marking/panel.js").MarkingPanel} MarkingPanel */

/** Makes the list, with a button for each student. @param {ScreenFrame} frame @param {MarkingPanel} marking */
export function studentList(frame, marking) {
  /** @type {DashboardView} */
  let view;
  const tally = h("p", {});
  const extraTime = extraTimeClocks();
  const lock = button("", () => frame.ask({ type: "lock", locked: !view.locked }), { quiet: true });
  /** @typedef {{key: number, name: string, kind: string, words: string}} Row */
  const list = keyed(h("div", { class: "p2-roster" }), (/** @type {Row} */ { key }) => {
    const el = button("", () => manageStudent(frame, view, key, marking));
    el.classList.add("p2-pupil");
    return live(el, (/** @type {Row} */ { name, kind, words }) => [
      h("span", { class: "p2-dot", "data-kind": kind }),
      h("strong", {}, h("bdi", {}, name)),
      h("span", { class: "p2-soft" }, ` ${words}`),
    ]);
  });

  return {
    el: h(
      "section",
      { class: "p2-class", "aria-label": "Students" },
      h("div", { class: "p2-toolbar" }, tally, lock),
      extraTime.el,
      list.el,
    ),
    /** Shows what each student is doing. @param {DashboardView} next */
    update(next) {
      view = next;
      extraTime.update(view);
      const hasList = view.students.some(({ listed }) => listed);
      const rows = view.students.map((each) => {
        const kind = statusOf(each, view.stage);
        const doing = kind === "here" && each.doing !== "on paper" ? kind : each.doing;
        const seen = kind === "finished" || each.observed === null ? "" : `${each.observed} seen`;
        const detail = screensOf(view).teacher?.studentDetail?.(view, each) || seen;
        return {
          key: each.seat,
          name: each.name,
          kind,
          words: [hasList && !each.listed && "not on the list", doing, detail]
            .filter(Boolean)
            .join(" · "),
        };
      });
      const counts = ["here", "working", "idle", "offline", "finished", "removed"]
        .map((kind) => ({ kind, number: rows.filter((row) => row.kind === kind).length }))
        .filter(({ number }) => number)
        .map(({ kind, number }) => `${number} ${kind}`);
      write(
        tally,
        rows.length
          ? `${count(rows.length, "student", "students")}: ${commaList(counts)}`
          : "Nobody has joined yet.",
      );
      write(lock, view.locked ? "Joining is locked: unlock" : "Lock joining");
      const last = (/** @type {Row} */ row) => Number(row.kind === "removed");
      list.update(rows.sort((a, b) => last(a) - last(b) || byName(a, b)));
    },
  };
}

/**
 * Returns a student's status in one word. Nobody is idle while there is nothing to do.
 * @param {StudentRow} student @param {Stage} stage
 */
function statusOf({ doing, time }, stage) {
  if (doing === "handed in" || doing === "dropped out") return "finished";
  if (doing === "offline" || doing === "removed") return doing;
  const timeIsUp = stage.seconds_left === 0 && !time?.seconds_left;
  if (!stage.in_play || stage.paused || timeIsUp) return "here";
  return doing === "idle" ? doing : "working";
}

/**
 * Opens the dialog that leads to a student's work, gives her more time, or changes her seat.
 * @param {ScreenFrame} frame @param {DashboardView} view @param {number} seat
 * @param {MarkingPanel} marking
 */
function manageStudent(frame, view, seat, marking) {
  const who = view.students.find((each) => each.seat === seat);
  if (!who) return;
  dialog(frame.el, { "aria-label": who.name }, (close) => {
    /**
     * Closes the dialog, and sends an action about this student.
     * @param {string} type @param {object} [fields]
     */
    const ask = (type, fields) => {
      close();
      frame.ask({ type, seat, ...fields });
    };
    const name = h("input", {
      class: "p2-input",
      "aria-label": "Name",
      value: who.name,
      dir: "auto",
    });
    const erase = () => {
      close();
      const detail =
        "The name, id, sheets, notes and answers are deleted from this room. This cannot be undone.";
      const words = {
        question: `Erase ${who.name} for good?`,
        detail,
        yes: "Yes, erase",
        no: "Keep",
      };
      frame.confirm(words, () => frame.ask({ type: "erase seat", seat }));
    };
    const removed = who.doing === "removed";
    const hasWork = marking.offers() && !removed && !who.is_computer;
    const read = () => {
      close();
      marking.read(seat);
    };
    return [
      h("h3", { class: "p2-title", dir: "auto" }, who.name),
      h(
        "p",
        { class: "p2-soft" },
        [who.doing, `alias ${who.alias}`, who.id].filter(Boolean).join(" · "),
      ),
      hasWork && button("Read their work", read, { primary: true }),
      ...(removed ? [] : moreTimeControls(frame, who, close)),
      who.reopen !== null && button("Reopen the sheet", () => ask("reopen", { round: who.reopen })),
      !removed && screensOf(view).teacher?.studentControls?.(view, who, ask),
      field(name, "Rename", () => ask("rename", { name: name.value })),
      ...(who.code // the teacher's phone is not sent it, and can neither merge nor erase
        ? [
            fold("Seat code (not for the projector)", seatCode(who.code)),
            mergeControls(frame, view, who, close),
            button("Erase for good", erase, { quiet: true }),
          ]
        : []),
      h(
        "div",
        { class: "p2-buttons" },
        button(removed ? "Readmit" : "Remove", () => ask(removed ? "readmit" : "remove")),
        button("Close", close, { primary: !hasWork }),
      ),
    ];
  });
}

/**
 * Makes the controls that merge two seats of a student who has joined twice. Two seats on the class
 * list are always two students.
 * @param {ScreenFrame} frame
 * @param {DashboardView} view
 * @param {StudentRow} who
 * @param {() => void} close
 */
function mergeControls(frame, view, who, close) {
  const others = view.students
    .filter((each) => each !== who && !(each.listed && who.listed))
    .sort(byName);
  const options = ["Choose…", ...others.map(({ name }) => name)].map((name) =>
    h("option", {}, name),
  );
  const menu = h("select", { class: "p2-input", "aria-label": "Same student as" }, ...options);
  function merge() {
    const other = others[menu.selectedIndex - 1];
    if (!other) return menu.focus();
    const pair = [who, other].sort(
      (a, b) => Number(b.listed) - Number(a.listed) || a.seat - b.seat,
    );
    const [{ name, seat: into }, second] = pair;
    const words = {
      question: `Make ${second.name} and ${name} one student?`,
      detail: `All the work of both seats becomes ${name}'s, and both seat codes open it. This cannot be undone.`,
      yes: "Yes, merge them",
      no: "Keep both",
    };
    close();
    frame.confirm(words, () => frame.ask({ type: "merge", seat: second.seat, into }));
  }
  return (
    others.length > 0 &&
    fold(
      "Joined twice? Merge with the other seat",
      h("div", { class: "p2-field" }, menu, button("Merge", merge)),
    )
  );
}
