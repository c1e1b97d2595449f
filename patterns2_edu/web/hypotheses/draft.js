// The stage on which a scientist names the idea that she has drawn. Its words are a draft text, so
// they outlast this screen.
//
// The boxes are "idea", and "revision N" and "reason N" for hypothesis N. "revising" has the number
// of an unfinished revision, and "editing" has the place at which this stage was left open.

import { button, h } from "../ui/dom.js";
import { sentenceBox } from "../ui/sentence_box.js";

const STARTERS = ["Each row…", "Each column…", "It repeats…"];

/**
 * Returns the name of the box for a new hypothesis's words, or a revision's.
 * @param {number} [parent]
 */
const wordsBox = (parent) => (parent ? `revision ${parent}` : "idea");
/** Returns the name of the box for the reason of a decision. @param {number} number */
export const reasonBox = (number) => `reason ${number}`;

/**
 * Returns the boxes whose words a move carries.
 * @param {Action} move @returns {Record<string, string>}
 */
export function boxesOf({ type, text, why, parent, hypothesis }) {
  if (type === "decide") return { [reasonBox(Number(hypothesis))]: `${why}` };
  const reason = parent ? { [reasonBox(Number(parent))]: `${why}` } : {};
  return { [wordsBox(Number(parent))]: `${text}`, ...reason };
}

/**
 * Makes the stage, for a new or a revised hypothesis.
 * @param {import("../play/sheet.js").Sheet} sheet
 * @param {(fields: {text: string, grid: Symbols, parent?: number, why: string}) => Promise<boolean>} suppose
 */
export function hypothesisDraft(
  { frame, pencil, view, drafts, place, task, turnTo, redraw },
  suppose,
) {
  const about = { "aria-label": "Your hypothesis, in words", placeholder: "My rule is…" };
  const input = sentenceBox(about, save);
  const starters = h(
    "div",
    { class: "p2-starters", role: "group", "aria-label": "Ways to start the sentence" },
    ...STARTERS.map((words) =>
      button(words, () => {
        input.focus();
        type(words.replace("…", " "));
      }),
    ),
  );
  const saveButton = button("Save my idea", save);
  const backButton = button("Back", () => {
    drafts().set({ editing: "" });
    turnTo("draw");
  });
  // A revision starts from the old rule, which the first key then replaces.
  input.addEventListener("focus", () => input.value === revising()?.text && input.select());
  input.addEventListener("input", () => type(input.value));

  /**
   * Returns the hypothesis that has an unfinished revision, if any.
   * @returns {HypothesisView | undefined}
   */
  const revising = () => view().hypotheses[Number(drafts().get("revising")) - 1];
  const box = () => wordsBox(revising()?.number);

  /** Keeps the words so far. @param {string} text */
  function type(text) {
    drafts().set({ [box()]: text });
    redraw();
  }

  /** Turns to this stage. A revision starts from its parent's words. */
  function begin() {
    const text = drafts().get(box()) || revising()?.text;
    drafts().set({ editing: place, ...(text && { [box()]: text }) });
    turnTo("name", input);
  }

  /** Sends the hypothesis and moves on at once, since on bad Wi-Fi the room may be slow to answer. */
  async function save() {
    const [parent, shown, text] = [revising()?.number, pencil.shown(), input.value];
    const cells = Object.keys(shown).length ? { ...shown, ...view().observations } : {};
    const why = parent ? drafts().get(reasonBox(parent)) : "";
    drafts().set({ editing: "", revising: "" });
    turnTo("query");
    if ((await suppose({ text, grid: cells, parent, why })) || task() === "name") return;
    const refusal = frame.notice.textContent ?? "";
    drafts().set({ revising: `${parent ?? ""}` });
    begin();
    frame.refuse({ text: refusal, cells: [] });
  }

  return {
    begin,
    revising,
    hasWords: () => Boolean(drafts().get(wordsBox())),
    /** Returns whether this screen was left here. A lesson's next step starts with its own task. */
    wasOpen: () => drafts().get("editing") === place,
    /** @returns {import("../play/sheet.js").Stage} */
    stage() {
      if (input.value !== drafts().get(box())) input.value = drafts().get(box());
      const hasStarters = !input.value && !frame.notice.textContent;
      input.rows = input.value && !frame.notice.textContent ? 4 : 2; // it takes the room that the starters leave
      return {
        prompt: revising() ? "Say your new rule in words." : "Say your rule in words.",
        tools: hasStarters ? [starters, input] : [input],
        buttons: [backButton, saveButton],
        dark: saveButton,
        narrow: true,
      };
    },
  };
}
