// The order in which a class is marked, and where marking starts and goes next.

/**
 * Returns the students in marking order. Hidden names become numbers, in an order that gives no
 * name away.
 * @param {StudentWork[]} students @param {boolean} hidesNames
 */
export function inOrder(students, hidesNames) {
  if (!hidesNames) return students;
  const drawn = [...students].sort((one, other) => (one.lot < other.lot ? -1 : 1));
  return drawn.map((each, n) => ({ ...each, name: `Student ${n + 1}` }));
}

/** Returns whether a student has a level or a comment. @param {StudentWork} student */
export const hasMark = ({ levels, comment }) =>
  Boolean(Object.keys(levels).length || comment.trim());

/** Returns whether a student's mark is whole. @param {StudentWork} student */
export const isMarked = (student) =>
  hasMark(student) && student.standing.progress !== "part marked";

/**
 * Returns those who have something to mark. If nobody's work is here, it is all on paper.
 * @param {StudentWork[]} students
 */
export function toMark(students) {
  const onPaper = !students.some((each) => each.parts.length);
  return students.filter((each) => onPaper || each.parts.length || hasMark(each));
}

/**
 * Returns the student to open on: the one who was left in the middle, or the first who is waiting.
 * @param {StudentWork[]} students @param {TaskMarking} marking
 * @param {number} [leftOn] the seat that this browser last showed
 */
export function resumeAt(students, { task, latest }, leftOn) {
  const queue = toMark(students);
  const isHalfDone = (/** @type {StudentWork} */ it) =>
    !it.standing.handed_back &&
    (it.seat === leftOn ||
      (Object.keys(it.levels).length > 0 && task.rubric.some(({ name }) => waits(it, name))));
  return (
    queue.find((each) => each.seat === latest && isHalfDone(each)) ??
    queue.find((each) => each.standing.new_reply) ??
    queue.find((each) => !isMarked(each)) ??
    queue.find((each) => each.standing.changed) ??
    queue[0]
  );
}

/**
 * Returns whether a student waits to be marked: in one `row`, or else in the whole lesson.
 * @param {StudentWork} student @param {string} row
 */
export const waits = (student, row) =>
  row ? !Object.hasOwn(student.levels, row) : !isMarked(student) || student.standing.changed;

/**
 * Returns the next student who waits, so that the next keys cannot change a mark that is done. One
 * who has been `passed` twice is left out. If nobody waits, a teacher who `isMarking` has finished,
 * and one who is looking back goes to the next in the list.
 * @param {StudentWork[]} students @param {number} seat
 * @param {{row: string, isMarking: boolean, passed: number[]}} how
 */
export function nextAfter(students, seat, { row, isMarking, passed }) {
  const [queue, place] = [toMark(students), students.findIndex((each) => each.seat === seat)];
  const later = students.slice(place + 1).filter((each) => queue.includes(each));
  const isDue = (/** @type {StudentWork} */ it) =>
    waits(it, row) && passed.filter((each) => each === it.seat).length < 2;
  const due = [...later, ...queue].find((each) => each.seat !== seat && isDue(each));
  return due ?? (isMarking ? undefined : later[0]);
}
