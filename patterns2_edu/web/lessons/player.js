// A whole lesson, a step at a time, with Back, Next, and a list of the steps that she has been on.

import { dialog } from "../ui/dialog.js";
import { button, enable, fill, h, inFocus, noticeLine, write } from "../ui/dom.js";
import { live, meter, slot } from "../ui/live.js";
import { icon } from "../ui/shapes.js";
import { doneEarlyButton } from "./early_finishers.js";
import { lessonStep } from "./step.js";

const OFFLINE = "The next step will come when the connection is back.";

/** A reply has her lab beside the lesson. @param {PlayerView} view @param {LabView | null} [conference] @returns {PlayerView} */
export const withLab = (view, conference = null) => ({
  ...view,
  step: { ...view.step, conference },
});

/**
 * @param {Send} send
 * @param {string} whose tells her seat from any other
 * @param {string} company says whether she is in class or alone
 * @returns {Component<PlayerView>}
 */
export function player(send, whose, company) {
  /** @type {PlayerView} */
  let view;
  const back = button("Back", () => turn(view.step.number - 1));
  const next = button("", () => turn(Math.max(view.step.number + 1, view.together ?? 0)));
  const early = doneEarlyButton(send, () => el);
  const place = button("", showSteps);
  const count = h("strong");
  place.classList.add("p2-place-button");
  fill(place, count, " ", h("span", { class: "p2-soft" }, company));
  const progress = live(h("div"), (/** @type {number[]} */ [at, all]) => [meter(at, all)]);
  const notice = noticeLine();
  const stage = slot();
  stage.el.tabIndex = -1;
  stage.el.setAttribute("role", "group");
  const top = h("div");
  const nav = h(
    "nav",
    { "aria-label": "Steps" },
    h("div", {}, back, place, next, early),
    progress.el,
    notice,
  );
  /** @type {HTMLElement} */
  const el = h("div", { class: "p2-player", tabindex: "-1" }, top, nav, stage.el);

  /** @param {number} to */
  async function turn(to) {
    write(notice, send.cutOff ? OFFLINE : "");
    const refusal = await send({
      type: "turn",
      lesson: view.step.lesson,
      to,
      at: view.step.number,
    });
    write(notice, refusal?.text ?? "");
  }

  function showSteps() {
    dialog(el, { "aria-label": "Steps so far" }, (close) => {
      const rows = view.visited.map(({ name, done }, n) => {
        const row = button(`${n + 1}. ${name}`, () => {
          close();
          turn(n + 1);
        });
        if (n + 1 === view.step.number) row.setAttribute("aria-current", "step");
        if (done) row.append(icon("held"), h("span", { class: "p2-unseen" }, ", done"));
        return h("li", {}, row);
      });
      return [
        h("h3", { class: "p2-title", dir: "auto" }, view.title),
        h("ol", { class: "p2-visited" }, ...rows),
        button("Close", close, { primary: true }),
      ];
    });
  }

  return {
    el,
    update(now) {
      const turned = view && view.step.number !== now.step.number;
      const { number, done, id } = now.step;
      const focused = el.contains(inFocus());
      view = now;
      write(count, `Step ${number} of ${now.length}`);
      const [behind, more] = [number < (now.together ?? 0), number < now.last];
      write(next, behind ? `To step ${now.together}` : done ? "Next" : "Skip");
      next.classList.toggle("p2-primary", (done || behind) && more);
      next.classList.toggle("p2-quiet", !done && !behind);
      el.classList.toggle("p2-may-go-on", done && more);
      enable(back, number > 1);
      next.style.visibility = more ? "" : "hidden";
      next.hidden = now.step.spare;
      early.hidden = !now.step.spare;
      progress.update([number, now.length]);
      stage.show(id, () => lessonStep(send, whose, false), now.step);
      if (!turned) return;
      stage.el.setAttribute("aria-label", count.textContent ?? "");
      if (focused) stage.el.focus({ preventScroll: true });
      if (focused || el.closest("main")) top.scrollIntoView({ block: "nearest" });
    },
    destroy: stage.destroy,
  };
}
