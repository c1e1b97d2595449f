// Draws the deciding experiment for any screen: the camps side by side, and the predictions.

import { verdict } from "../play/log.js";
import { claimPicture, lettered } from "../play/miniature.js";
import { h } from "../ui/dom.js";
import { SYMBOL_NAMES, tile } from "../ui/shapes.js";
import { count } from "../ui/words.js";

/**
 * Draws the camps side by side, each with what it says of one cell.
 * @param {ContestView} contest @param {Cell | null} ringed
 */
export function contestSides({ sides: all, given, cell, answer }, ringed) {
  // At the cell that Nature has answered, a camp's picture keeps its own prediction.
  const before = answer && cell ? { ...given, [cell]: undefined } : given;
  const each = all.map(({ name, alias, text, grid, students, fate, survives }) =>
    h(
      "div",
      { class: "p2-contender" },
      h(
        "p",
        {},
        h("strong", {}, name),
        " ",
        h("span", { class: "p2-soft" }, count(students, "student", "students")),
      ),
      lettered(claimPicture(grid, before, ringed)),
      fate && (survives === null ? h("p", {}, h("strong", {}, fate)) : verdict(survives, fate)),
      text &&
        h(
          "p",
          { class: "p2-claim" },
          h("bdi", {}, `“${text}”`),
          h("span", { class: "p2-soft" }, ` ${alias}`),
        ),
    ),
  );
  return h("div", { class: "p2-contenders", "data-count": `${each.length}` }, ...each);
}

/** Shows how the class's predictions split. @param {ContestView} contest */
export const predictionCounts = ({ predictions }) =>
  SYMBOL_NAMES.some((name) => predictions[name]) &&
  h(
    "p",
    { class: "p2-predicted" },
    "We predicted: ",
    ...SYMBOL_NAMES.filter((name) => predictions[name]).map((name) =>
      h("span", { class: "p2-chip" }, tile(name, "pencil"), `${name} ${predictions[name]} `),
    ),
  );
