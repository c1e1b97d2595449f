// A student's reflection, written after the last reveal when only a lesson's patterns were dealt.

import { autosave } from "../ui/autosave.js";
import { h, noticeLine, write } from "../ui/dom.js";

/**
 * Makes the folded box for the reflection.
 * @param {Send} send @param {string} ownerKey @returns {Component<Answer>}
 */
export function reflection(send, ownerKey) {
  /** @type {Answer} */
  let answer;
  const [question, notice] = [h("p"), noticeLine()];
  const box = autosave("Your reflection", ownerKey, async (words) => {
    const refusal = await send({ type: "answer", answer: { ...answer, words } });
    write(notice, refusal?.text ?? "");
    return !refusal;
  });
  return {
    el: h(
      "details",
      { class: "p2-card p2-reflection" },
      h("summary", { class: "p2-lead" }, "Look back: write your reflection"),
      h("div", { class: "p2-stack" }, question, box.el, notice),
    ),
    update(next) {
      answer = next;
      write(question, answer.question);
      box.update(answer.words);
    },
    destroy: box.destroy,
  };
}
