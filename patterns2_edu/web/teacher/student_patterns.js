// The patterns that students have designed for the class, of which the teacher may deal one.

import { miniature } from "../play/miniature.js";
import { h } from "../ui/dom.js";
import { captioned, keyed, live } from "../ui/live.js";

/** Makes the menu of Designers, with a folded picture of the chosen pattern. */
export function studentPatterns() {
  /** @type {DashboardView} */
  let view;
  const menu = h("select", { class: "p2-input" });
  const names = keyed(menu, (/** @type {{key: number, name: string}} */ { key }) =>
    live(h("option", { value: `${key}` }), (/** @type {{name: string}} */ { name }) => [name]),
  );
  const picture = live(h("div"), (/** @type {string} */ grid) => [grid && miniature(grid)]);
  const look = h(
    "details",
    { class: "p2-offer" },
    h("summary", {}, "Look at it first"),
    picture.el,
  );
  const seat = () => Number(menu.value);
  const draw = () => picture.update(view.offers.find((each) => each.seat === seat())?.grid ?? "");
  menu.addEventListener("change", draw);
  return {
    el: h("div", { class: "p2-form" }, captioned("Designer", menu), look),
    seat,
    /** Lists the students who have offered a pattern. @param {DashboardView} next */
    update(next) {
      view = next;
      const nameOf = (/** @type {number} */ key) =>
        view.students.find((each) => each.seat === key)?.name ?? "";
      names.update(view.offers.map(({ seat: key }) => ({ key, name: nameOf(key) })));
      look.open &&= !view.stage.in_play;
      draw();
    },
  };
}
