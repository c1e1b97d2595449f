// The box for a teacher's comment, with sentences that she has written before.

import { button, h, write } from "../../ui/dom.js";
import { keyed } from "../../ui/live.js";
import { withoutSpaces } from "../../ui/words.js";

const OFFERS_SHOWN = 4;
/** The sentence that is still being typed. */
const UNFINISHED = /[^.!?…؟。！？\n]*$/;

/** Makes the box. @param {(text: string) => void} typed */
export function commentBox(typed) {
  /** @type {string[]} */
  let earlier = [];
  let seat = 0;
  const box = h("textarea", {
    class: "p2-input p2-prose",
    rows: "3",
    dir: "auto",
    "aria-label": "Comment",
    placeholder: "Add a comment, or press Enter for the next student.",
  });
  const begun = () => (box.value.match(UNFINISHED)?.[0] ?? "").trimStart();
  const continues = (/** @type {string} */ sentence) =>
    sentence.toLowerCase().startsWith(begun().toLowerCase());
  const offers = keyed(
    h("div", { class: "p2-offers", role: "group", "aria-label": "Used before" }),
    (/** @type {{key: string}} */ { key }) => {
      const el = button(key, () => use(key));
      el.dir = "auto";
      return { el, update() {} };
    },
  );
  const label = h("p", { class: "p2-soft" });

  /** Adds a sentence, or finishes the one that was begun. @param {string} sentence */
  function use(sentence) {
    const kept = box.value.slice(0, box.value.length - (continues(sentence) ? begun().length : 0));
    box.value = `${kept}${/\S$/.test(kept) ? " " : ""}${sentence} `;
    box.focus();
    typed(box.value);
  }

  function offer() {
    const fitting = earlier.filter((each) => !box.value.includes(each) && continues(each));
    offers.update(fitting.slice(0, OFFERS_SHOWN).map((key) => ({ key })));
    write(label, fitting.length ? "Used before. Tab takes you to them." : "");
  }
  box.addEventListener("input", () => typed(box.value));

  return {
    el: h("div", { class: "p2-comment" }, box, label, offers.el),
    box,
    /** Gives the box the keyboard, after its last word. */
    focus() {
      box.focus({ preventScroll: true });
      box.setSelectionRange(box.value.length, box.value.length);
    },
    /**
     * Shows a student's comment. The room trims it, which must not move the caret.
     * @param {StudentWork} student @param {string[]} sentences
     */
    update(student, sentences) {
      if (student.seat !== seat || withoutSpaces(student.comment) !== withoutSpaces(box.value))
        box.value = student.comment;
      [seat, earlier] = [student.seat, sentences];
      offer();
    },
  };
}
