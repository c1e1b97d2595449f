// A lesson's prose. Python has read the Markdown, so only these elements can be in it.

import { h } from "../ui/dom.js";

/** @type {(keyof HTMLElementTagNameMap)[]} */
const TAGS = [
  "p",
  "br",
  "strong",
  "em",
  "code",
  "ul",
  "ol",
  "li",
  "table",
  "thead",
  "tbody",
  "tr",
  "th",
  "td",
];

/**
 * Draws prose. A link is only its words, since it leads to a notebook or a plan, which a phone
 * lacks.
 * @param {Prose[]} nodes @returns {(HTMLElement | string)[]}
 */
export const prose = (nodes) =>
  nodes.map(({ tag, text, children }) => {
    if (!tag) return text;
    if (tag === "dfn") return term(prose(children), text);
    const known = TAGS.find((each) => each === tag) ?? "span";
    const block = ["p", "ul", "ol", "table"].includes(tag);
    const inside = tag === "code" ? [text] : prose(children);
    const el = h(known, block ? { dir: "auto" } : {}, ...inside);
    return tag === "table" ? h("div", { class: "p2-prose-table" }, el) : el;
  });

/**
 * Draws a word whose meaning a tap shows, and a second tap hides.
 * @param {(HTMLElement | string)[]} word @param {string} means
 */
function term(word, means) {
  const meaning = h("span", { class: "p2-meaning", hidden: "" }, ` (${means})`);
  // A real button is a box, and a line could break between it and its full stop.
  const button = { role: "button", tabindex: "0", "aria-expanded": "false" };
  const el = h("span", { ...button, class: "p2-term" }, ...word);
  el.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    el.click();
  });
  el.addEventListener("click", () => {
    el.setAttribute("aria-expanded", String(meaning.hidden));
    meaning.hidden = !meaning.hidden;
  });
  return h("span", {}, el, meaning);
}
