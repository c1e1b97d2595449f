// Choosing which readings a paper shows, and which papers it cites.

import { h } from "../ui/dom.js";
import { isStanding } from "./papers.js";

/**
 * Returns the lab's private readings, and the papers that it could cite.
 * @param {import("./lab.js").InLab} view @param {import("./manuscript.js").Draft} draft
 */
export function possibleSources({ journal, lab }, draft) {
  const isCitable = (/** @type {PaperView} */ paper) =>
    draft.read().cites.includes(paper.number) ||
    (isStanding(paper) && paper.lab !== lab.number && !paper.same_as);
  return { readings: lab.private, papers: journal.papers.filter(isCitable) };
}

/**
 * Returns a tick box for each of them.
 * @param {import("./lab.js").InLab} view @param {import("./manuscript.js").Draft} draft
 */
export function sourcesPage(view, draft) {
  const { readings, papers } = possibleSources(view, draft);
  const { secret, cites } = draft.read();
  const show = readings.map((cell) =>
    tickBox(cell, !secret.includes(cell), () =>
      draft.change({ secret: toggled(draft.read().secret, cell) }),
    ),
  );
  const cite = papers.map(({ number, title }) =>
    tickBox(title ? `Paper ${number}: “${title}”` : `Paper ${number}`, cites.includes(number), () =>
      draft.change({ cites: toggled(draft.read().cites, number) }),
    ),
  );
  return [
    group("Show our readings. A paper that hides one gains no credit.", show),
    group("Cite the papers that we build on.", cite),
  ];
}

/** Adds an item to a list, or takes it out. @template T @param {T[]} list @param {T} item */
const toggled = (list, item) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

/** Makes a tick box. @param {string} label @param {boolean} isOn @param {() => void} changed */
function tickBox(label, isOn, changed) {
  const box = h("input", { type: "checkbox" });
  box.checked = isOn;
  box.addEventListener("change", changed);
  return h("label", { class: "p2-tick-box" }, box, label);
}

/** Puts tick boxes under a legend, if there are any. @param {string} legend @param {HTMLElement[]} boxes */
const group = (legend, boxes) =>
  boxes.length > 0 &&
  h("fieldset", { class: "p2-sources" }, h("legend", { class: "p2-lead" }, legend), ...boxes);
