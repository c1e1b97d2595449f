// The dashboard's form for starting a lesson, which brings its own pattern and house rules.

import { button, fill, h, write } from "../dom.js";
import { captioned } from "./live.js";

/** @param {import("../card.js").Card} frame */
export function lessonStarter(frame) {
  /** @type {LessonPart[]} */
  let parts = [];
  let latest = -1;
  const menu = h("select", { class: "p2-input" });
  const rules = h("p", { class: "p2-soft" });
  const go = button(
    "Start lesson",
    () => {
      const { lesson, part } = parts[menu.selectedIndex];
      frame.ask({ type: "deal lesson", lesson, part });
    },
    { primary: true },
  );
  const draw = () => write(rules, parts[menu.selectedIndex].rules);
  menu.addEventListener("change", draw);
  return {
    el: h(
      "div",
      { class: "p2-stack" },
      h("div", { class: "p2-form" }, captioned("Lesson", menu), go),
      rules,
    ),
    /** It moves on to whatever follows the pattern last dealt. @param {LessonPart[]} all @param {Assignment | null} dealt */
    update(all, dealt) {
      if (!parts.length) fill(menu, ...all.map(({ label }) => h("option", {}, label)));
      parts = all;
      const at = all.findIndex(
        ({ lesson, part }) => lesson === dealt?.lesson && part === dealt.part,
      );
      if (at >= 0 && at !== latest) menu.selectedIndex = Math.min(at + 1, all.length - 1);
      latest = at;
      draw();
    },
  };
}
