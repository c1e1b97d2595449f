// The projector after a reveal: the pattern and its rule, beside one slide.

import { readOnlyBoard, solid } from "../play/board.js";
import { h, write } from "../ui/dom.js";
import { slot } from "../ui/live.js";
import { pages } from "./pages.js";
import { DRAW_SLIDE, slideChoice } from "./slides.js";

/**
 * Makes the scene. The dashboard chooses its slide, and so can a click here.
 * @returns {Component<RevealSlides>}
 */
export function debriefScene() {
  /** @type {RevealSlides} */
  let debrief;
  const master = readOnlyBoard("The Master Pattern");
  const rule = h("p", { class: "p2-pattern-rule", dir: "auto" });
  const slide = slot();
  slide.el.classList.add("p2-slide", "p2-column");
  const draw = () =>
    slide.show(tabs.row.value, () => pages(slideContent), { ...debrief, slide: tabs.row.value });
  const tabs = slideChoice("Slide", draw);
  const beside = h(
    "div",
    { class: "p2-beside" },
    h("div", { class: "p2-full-height" }, master.el),
    h("div", { class: "p2-column" }, slide.el, tabs.row.el),
  );
  return {
    el: h("div", { class: "p2-scene p2-column p2-debrief" }, rule, beside),
    update(next) {
      if (next.slide !== debrief?.slide || next.picks.length !== debrief.picks.length)
        tabs.row.value = next.slide;
      tabs.update(next.slides);
      debrief = next;
      master.draw(solid(next.reveal.master.pattern));
      write(rule, next.reveal.master.rule ?? "");
      rule.hidden = !next.reveal.master.rule || !next.slides.length;
      draw();
    },
    destroy: slide.destroy,
  };
}

/** Draws the slide, or the rule if nobody has played. @param {RevealSlides} shown */
const slideContent = (shown) =>
  shown.slides.length
    ? DRAW_SLIDE[shown.slide](shown)
    : [h("p", { dir: "auto" }, shown.reveal.master.rule)];
