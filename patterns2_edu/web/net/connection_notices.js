// What a class's screens say when they are cut off, closed, or out of step with another device.

import { cover } from "../ui/cover.js";
import { dialog } from "../ui/dialog.js";
import { button, fold, h } from "../ui/dom.js";
import { DRAFT_MESSAGES } from "../ui/draft_texts.js";
import { listing } from "../ui/words.js";

/** @typedef {"student" | "dashboard" | "projector"} Role */

/**
 * The sentence for each role, by HTTP status.
 * @type {Record<Role, Record<number, string | undefined>>}
 */
const WORDS = {
  student: {
    0: "Connection lost. You can go on.",
    404: "This room is closed for now. Your seat and your work are saved.",
    423: "",
  },
  dashboard: {
    0: "The class server does not answer. Start it again as you did before, and all that was saved will be back.",
    404: "This room is closed, and everything is saved.",
  },
  projector: { 0: "Connection lost. Trying again…", 404: "This room is closed." },
};
/** @type {Record<string, string | undefined>} */
const MOVES = {
  guess: "your drawing",
  undo: "Undo",
  query: "a query",
  note: "a note",
  suppose: "a hypothesis",
  decide: "a decision",
  "hand in": "your hand-in",
  "drop out": "your dropout",
  paint: "paint",
  answer: "your writing",
  press: "an answer",
  "slow press": "an answer",
  turn: "a change of step",
  vote: "a vote",
  commit: "a prediction",
  measure: "a query",
  publish: "a paper",
  replicate: "a test",
  retract: "a retraction",
  "reply to feedback": "your reply",
};

/**
 * Returns the banner's words: what is wrong, and which moves are waiting.
 * @param {Role} role @param {Objection} why @param {Action[]} waiting
 */
export function explanation(role, why, waiting) {
  const words = why.code === "erased" ? why.text : (WORDS[role][why.status ?? 0] ?? why.text);
  const moves = waiting.filter(({ type }) => !DRAFT_MESSAGES.includes(type));
  const kinds = new Set(moves.map(({ type }) => MOVES[type] ?? "a button press"));
  return words && kinds.size ? `${words} Waiting to send: ${listing([...kinds])}.` : words;
}

/**
 * Makes the screen of a closed room. It replaces a dashboard or a projector, none of whose buttons,
 * clocks or names hold now.
 * @param {Role} role
 * @param {Objection} why
 * @param {Reply & {view?: {room?: string}, classes?: string}} last
 * @returns {Component<unknown>}
 */
export function closedScreen(role, why, last) {
  const room = last.view?.room;
  const erased = why.code === "erased";
  const teachers = role === "dashboard" && !erased;
  const reopen = h(
    "p",
    {},
    "To carry on another day, start Patterns II as you did today, and open this class again.",
  );
  const classes =
    last.classes && h("a", { class: "p2-button p2-primary", href: last.classes }, "My classes");
  const records = teachers && room && !last.event && withoutReopening(room);
  const words = erased ? "Erased" : room ? "Stopped for today" : "Closed";
  const el = h(
    "section",
    { class: "p2-card p2-stack p2-shut" },
    cover(words),
    teachers && classes,
    teachers && reopen,
    records,
  );
  return { el, update() {}, destroy() {} };
}

/** Makes the fold that says how to get a closed room's records. @param {string} room */
const withoutReopening = (room) =>
  fold(
    "Get the records without reopening",
    h("p", {}, "In a notebook: ", h("code", {}, `room.export("scores.xlsx")`)),
    h(
      "p",
      {},
      "In a terminal: ",
      h("code", { dir: "ltr" }, `patterns2 export "${room}" scores.xlsx`),
    ),
  );

/**
 * Asks a student which device's work to keep. Resolves to true for the moves that waited here.
 * @param {HTMLElement} over
 */
export function askWhichToKeep(over) {
  return /** @type {Promise<boolean>} */ (
    new Promise((resolve) => {
      const question = "Which work do you want to keep?";
      /** Returns what the dialog holds. @param {() => void} close */
      function content(close) {
        const useThese = () => {
          resolve(true);
          close();
        };
        return [
          h("h3", { class: "p2-title" }, question),
          h(
            "p",
            {},
            "This device has moves that were not sent. Since then, your work was changed on another device.",
          ),
          h(
            "div",
            { class: "p2-stack" },
            button("Keep the other device's work", close, { primary: true }),
            button("Use the moves from this device", useThese),
          ),
        ];
      }
      dialog(over, { role: "alertdialog", "aria-label": question }, content, () => resolve(false));
    })
  );
}
