// One lesson's feedback, as a student reads it: the comment, her levels, her reply and her work.

import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { replyBox } from "./reply_box.js";
import { LEVEL_ORDER, LEVELS } from "./words.js";
import { workRead } from "./work.js";

/** @typedef {import("./words.js").Level} Level */

/**
 * Makes the page.
 * @param {Send} send @param {string} ownerKey @param {number} lesson
 */
export function feedbackPage(send, ownerKey, lesson) {
  const said = live(h("div", { class: "p2-feedback-said" }), whatWasSaid);
  const reply = replyBox(send, ownerKey, lesson);
  const work = live(h("div", { class: "p2-feedback-work" }), (/** @type {WorkPart[]} */ parts) => [
    h("h4", { class: "p2-lead" }, "Your work"),
    workRead(parts),
  ]);
  const again = h("p", { class: "p2-soft" }, "You can read this again in your Lab book.");
  return {
    el: h(
      "div",
      { class: "p2-feedback-page" },
      h("div", { class: "p2-feedback-said" }, said.el, reply.el, again),
      work.el,
    ),
    /** @param {FeedbackView} view */
    update({ task, levels, comment, parts, reply: sent }) {
      said.update({ task, levels, comment });
      reply.update(sent);
      work.update(parts);
      work.el.hidden = !parts.length;
    },
  };
}

/** Draws the teacher's comment and levels. @param {Pick<FeedbackView, "task" | "levels" | "comment">} view */
function whatWasSaid({ task, levels, comment }) {
  const given = new Map(Object.entries(levels));
  const rubric = new Map(task.rubric.map((row) => [row.name, row]));
  // A row that has since left the rubric keeps its level.
  const rows = [...new Set([...rubric.keys(), ...given.keys()])].flatMap((name) => {
    const level = given.get(name);
    return level ? levelRead(name, level, rubric.get(name)) : [];
  });
  return [
    h("h4", { class: "p2-lead p2-feedback-title", dir: "auto" }, task.title),
    comment &&
      h(
        "div",
        { class: "p2-feedback-comment" },
        h("p", { class: "p2-soft" }, "Your teacher wrote"),
        h("p", { dir: "auto" }, comment),
      ),
    rows.length > 0 && h("ul", { class: "p2-feedback-levels" }, ...rows),
  ];
}

/**
 * Draws one row's level, with what it means and what the next one looks like.
 * @param {string} name @param {Level} level @param {RubricRow} [row]
 */
function levelRead(name, level, row) {
  const place = LEVEL_ORDER.indexOf(level);
  const next = LEVEL_ORDER[place + 1];
  const steps = LEVEL_ORDER.map((_, n) => h("i", n <= place ? { class: "p2-been" } : {}));
  return h(
    "li",
    {},
    h(
      "p",
      { class: "p2-feedback-level" },
      h("strong", { dir: "auto" }, name),
      " ",
      h("span", {}, LEVELS[level], h("span", { class: "p2-feedback-steps" }, ...steps)),
    ),
    row && h("p", { dir: "auto" }, row.levels[level]),
    row &&
      next &&
      h(
        "p",
        { class: "p2-soft" },
        h("strong", {}, `Next level (${LEVELS[next]}):`),
        " ",
        h("bdi", {}, row.levels[next]),
      ),
  );
}
