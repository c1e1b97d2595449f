// Holds a whole class's work in one lesson, so that the next student is on screen at once, and
// keeps it in step with the room. One request is out at a time, so no old answer undoes a new mark.

import { isWorthARetry } from "../../net/outbox.js";
import { unsentMarks } from "./unsent.js";

const TYPING_MS = 1000;
const REFRESH_MS = 250;
const RETRY_MS = 2000;
/** While the room is changing, everyone's work is fetched this often, so that late work shows. */
const EVERYONE_MS = 15_000;

/** @typedef {import("./unsent.js").MarkChange} MarkChange */

/**
 * Returns a student's work and mark with one change made. Until the room says how the mark now
 * stands, one with every row set is taken to be whole.
 * @param {StudentWork} student @param {MarkChange} change @param {RubricRow[]} rubric
 * @returns {StudentWork}
 */
function withChange(student, { levels: changed, comment = student.comment }, rubric) {
  const set = Object.entries({ ...student.levels, ...changed }).filter(([, level]) => level);
  const levels = /** @type {StudentWork["levels"]} */ (Object.fromEntries(set));
  const standing = { ...student.standing, changed: false };
  if (changed && rubric.every(({ name }) => Object.hasOwn(levels, name)))
    standing.progress = "marked";
  return { ...student, comment, levels, standing };
}

/**
 * Makes the store, and sends any marks that an earlier tab could not.
 * @param {Send} send
 * @param {string} room its code
 * @param {{changed(): void, refused(why: Objection): void}} tell
 */
export function classWork(send, room, tell) {
  const unsent = unsentMarks(room);
  /** @type {{lesson: number, seat: number | null, arrived(marking: TaskMarking): void} | null} */
  let onShow = null;
  /** @type {TaskMarking | null} */
  let marking = null;
  /** @type {Map<number, StudentWork>} */
  let students = new Map();
  let [isStale, isHeldUp, isOpen, timer] = [false, false, true, 0];
  let fetchedAllAt = 0;
  let running = Promise.resolve();
  const rubric = () => marking?.task.rubric ?? [];
  /** Returns this lesson's changes that the room does not have yet. */
  const unsaved = () =>
    unsent.all().flatMap(([, it]) => (it.lesson === marking?.task.lesson ? [it] : []));

  /** Sends the waiting changes in order, until one cannot get through. */
  async function sendChanges() {
    for (const [key, change] of unsent.all().filter(([, it]) => !it.refused)) {
      const refusal = await send({ type: "mark", ...change });
      isHeldUp = Boolean(refusal && isWorthARetry(refusal));
      if (isHeldUp) return;
      if (refusal && change.comment && refusal.code !== "no student")
        unsent.hold(key, change, refusal.text);
      else unsent.settle(key, change);
      const student = change.lesson === marking?.task.lesson && students.get(change.seat);
      if (refusal) tell.refused(refusal);
      else if (student) students.set(change.seat, withChange(student, change, rubric()));
      isStale = true;
    }
  }

  /** Asks for the student on show, and for any mark that has changed. */
  async function refresh() {
    if (!onShow) return;
    const { lesson, seat } = onShow;
    const held = marking?.version;
    const since = Date.now() - fetchedAllAt < EVERYONE_MS ? held : undefined;
    if (since === undefined) fetchedAllAt = Date.now();
    function answered(/** @type {TaskMarking} */ answer) {
      if (onShow?.lesson !== lesson || marking?.version !== held) return;
      const hasOtherRows = marking && `${marking.rows_in_use}` !== `${answer.rows_in_use}`;
      marking = answer;
      for (const student of answer.students) students.set(student.seat, student);
      if (hasOtherRows || answer.seats.some((each) => !students.has(each))) reload();
      onShow.arrived(answer);
    }
    isStale = false;
    const refusal = await send({ type: "work to mark", lesson, seat, since, answered });
    isHeldUp = Boolean(refusal && isWorthARetry(refusal));
    isStale ||= isHeldUp;
    if (refusal && !(isHeldUp && marking)) tell.refused(refusal);
  }

  /** Has the next answer bring every student, and not only what has changed. */
  function reload() {
    if (marking) marking = { ...marking, version: Number.MAX_SAFE_INTEGER };
    refreshSoon();
  }

  /** Saves and then refreshes, after any request that is out. */
  function sync() {
    clearTimeout(timer);
    timer = 0;
    running = running.then(async () => {
      if (!isOpen) return;
      isHeldUp = false;
      await sendChanges();
      if (isStale && !isHeldUp) await refresh();
      if (isHeldUp) syncIn(RETRY_MS);
      tell.changed();
    });
    return running;
  }

  /** Syncs within so long, unless a sync is due already. @param {number} ms */
  function syncIn(ms) {
    timer ||= setTimeout(sync, ms);
  }

  function refreshSoon() {
    isStale = true;
    syncIn(REFRESH_MS);
  }

  document.addEventListener("visibilitychange", sync);
  addEventListener("pagehide", sync);
  syncIn(0);

  return {
    sync,
    /** The task, once it has arrived. */
    get marking() {
      return marking;
    },
    /** Whether the room cannot be reached just now. */
    get isHeldUp() {
      return isHeldUp;
    },
    unsaved,
    /** Returns the students by name, each with her changes that are still to be saved. */
    students() {
      const shown = new Map(students);
      for (const change of unsaved()) {
        const student = shown.get(change.seat);
        if (student) shown.set(change.seat, withChange(student, change, rubric()));
      }
      return (marking?.seats ?? []).flatMap((seat) => shown.get(seat) ?? []);
    },
    /**
     * Fetches a lesson's work, trying again if need be. It never resolves if it is closed first.
     * @param {number} lesson @returns {Promise<TaskMarking>}
     */
    open: (lesson) =>
      new Promise((arrived) => {
        onShow = { lesson, seat: null, arrived };
        [marking, students, isStale] = [null, new Map(), true];
        sync();
      }),
    /** Lets the lesson's work go, and resolves once waiting changes have been tried. */
    close() {
      [onShow, marking, students] = [null, null, new Map()];
      return sync();
    },
    /** Keeps this student's work fresh from now on. @param {number} seat */
    watch(seat) {
      if (onShow) onShow.seat = seat;
      refreshSoon();
    },
    /** Fetches everyone's work again, and resolves once it is here. */
    reload() {
      reload();
      return sync();
    },
    /** Refreshes if the room has changed. @param {MarkingNews} news */
    hear({ version }) {
      if (marking && version !== marking.version) refreshSoon();
    },
    /**
     * Changes a student's mark. A level is sent at once, and a comment about every second.
     * @param {StudentWork} student @param {Pick<MarkChange, "levels" | "comment">} change
     */
    change({ seat, work, comment, levels }, change) {
      if (!marking) return;
      const rows = Object.keys(change.levels ?? {});
      const before = Object.fromEntries(rows.map((row) => [row, levels[row] ?? null]));
      unsent.add({ lesson: marking.task.lesson, seat, work, over: comment, before, ...change });
      if (change.comment === undefined) sync();
      else syncIn(TYPING_MS);
    },
    destroy() {
      isOpen = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", sync);
      removeEventListener("pagehide", sync);
    },
  };
}

/** @typedef {ReturnType<typeof classWork>} ClassWork */
