// A whole lesson, a step at a time, with Back, Next, and a list of the steps visited so far.

import { dialog } from "../ui/dialog.js";
import { button, enable, fill, focusedElement, h, noticeLine, write } from "../ui/dom.js";
import { live, meter, slot } from "../ui/live.js";
import { icon } from "../ui/shapes.js";
import { doneEarlyButton } from "./early_finishers.js";
import { lessonStep } from "./step.js";

const OFFLINE = "The next step will come when the connection is back.";

/**
 * Returns the player's view with the student's lab in its step. A reply has the two side by side.
 * @param {PlayerView} view @param {LabView | null} [conference] @returns {PlayerView}
 */
export const withLab = (view, conference = null) => ({
  ...view,
  step: { ...view.step, conference },
});

/**
 * Makes the player.
 * @param {Send} send
 * @param {string} ownerKey tells this seat from any other
 * @param {string} setting says whether the student is in class or alone
 * @returns {Component<PlayerView>}
 */
export function lessonPlayer(send, ownerKey, setting) {
  /** @type {PlayerView} */
  let view;
  const back = button("Back", () => turn(view.step.number - 1));
  const next = button("", () => turn(Math.max(view.step.number + 1, view.together ?? 0)));
  const early = doneEarlyButton(send, () => el);
  const place = button("", showSteps);
  const count = h("strong");
  place.classList.add("p2-place-button");
  fill(place, count, " ", h("span", { class: "p2-soft" }, setting));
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

  /** Asks to go to a step. @param {number} to */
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
      const focused = el.contains(focusedElement());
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
      stage.show(id, () => lessonStep(send, ownerKey, false), now.step);
      if (!turned) return;
      stage.el.setAttribute("aria-label", count.textContent ?? "");
      if (focused) stage.el.focus({ preventScroll: true });
      if (focused || el.closest("main")) top.scrollIntoView({ block: "nearest" });
    },
    destroy: stage.destroy,
  };
}
