// A step's card. What it asks and how it replies is all decided in Python, in `lessons/`.

import { verdict } from "../play/log.js";
import { button, fill, h, keepingFocus } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { makeFrame } from "../ui/frame.js";
import { live } from "../ui/live.js";
import { icon } from "../ui/shapes.js";
import { cardBoards } from "./card_boards.js";
import { cardForm, isRed } from "./card_form.js";
import { chartFigure } from "./chart.js";
import { withResults } from "./pending_results.js";
import { prose } from "./prose.js";

/**
 * Makes the card for one step.
 * @param {Send} send
 * @param {string} ownerKey tells this seat from any other
 * @param {Pick<StepView, "lesson" | "id">} step
 * @returns {Component<CardView>}
 */
export function lessonCard(send, ownerKey, { lesson, id: step }) {
  /** @type {CardView} */
  let view;
  /** @type {ReturnType<typeof cardBoards>} */
  let boards;
  /** @type {ReturnType<typeof cardForm> | undefined} */
  let controls;
  const shapes = { boards: "", controls: "" };
  const frame = makeFrame("lesson-card", send);
  const lines = live(h("div", { class: "p2-stack" }), (/** @type {string[]} */ all) =>
    all.map((line) => h("p", { dir: "auto" }, line)),
  );
  const replies = live(
    h("div", { class: "p2-replies", role: "status" }),
    (/** @type {Remark[]} */ all) =>
      all.map(({ text, good }) =>
        good === null ? h("p", { dir: "auto" }, text) : verdict(good, text),
      ),
  );
  const trail = live(h("ol", { class: "p2-trail", "aria-label": "Trials so far" }), trialPiles);
  const plot = live(h("div"), (/** @type {Chart | null} */ chart) => [chart && chartFigure(chart)]);
  const slider = h("input", { type: "range", min: "0" });
  const frameText = live(h("div", { class: "p2-words p2-told" }), prose);
  const scrubber = h("label", { class: "p2-scrubber" }, h("span"), slider);
  const formPlace = h("div");
  const skip = button(
    "Skip that step",
    () => frame.ask({ type: "turn", lesson, to: view.skip_to }),
    {
      quiet: true,
    },
  );
  const results = withResults(send, { type: "results", lesson, step }, (next) =>
    keepingFocus(frame.el, () => update(next)),
  );
  slider.addEventListener("input", () => draw());
  frame.body.before(trail.el);
  fill(frame.corner, skip);
  fill(frame.side, lines.el, formPlace, frame.notice, replies.el, scrubber, frameText.el);

  /**
   * Sends the card's values. A `trigger` is the button that waits for the reply.
   * @param {Record<string, string>} values @param {HTMLElement} [trigger]
   */
  async function submit(values, trigger) {
    const answered = (/** @type {Download} */ file) => download(file.name, file.text);
    const type = view.slow ? "slow press" : "press";
    const cast = view.ballot ? { ...values, ballot: view.ballot } : values;
    const action = { type, lesson, step, values: cast, count: view.count, answered };
    if (!trigger) return frame.ask(action);
    const done = await frame.askSlow(action, trigger);
    // On a phone, the reply is often below the foot of the screen.
    (done ? replies.el : frame.notice).scrollIntoView({ block: "nearest" });
    return done;
  }

  function draw(moved = false) {
    const at = view.frames[Number(slider.value)];
    const shown = at?.panel ? [at.panel] : view.panels;
    const { fields, buttons, options } = view;
    const next = {
      boards: JSON.stringify(shown.map(({ use }) => use)),
      controls: JSON.stringify([fields.map((each) => ({ ...each, value: "" })), buttons, options]),
    };
    if (next.boards !== shapes.boards) {
      const unsent = send.unsent?.().filter(({ action }) => action.step === step) ?? [];
      boards = cardBoards(shown, submit, unsent);
      fill(frame.main, boards.el, plot.el);
    }
    if (next.controls !== shapes.controls || !controls) {
      controls?.destroy();
      controls = cardForm(view, ownerKey, submit);
      fill(formPlace, controls.el);
    }
    boards.update(shown);
    controls.update(view, moved || next.controls !== shapes.controls);
    Object.assign(shapes, next);
    frame.el.dataset.boards = view.chart ? "plot" : `${shown.length}`;
    formPlace.hidden = !controls.el.firstChild;
    scrubber.hidden = frameText.el.hidden = !at;
    frameText.update(at?.text ?? []);
    slider.setAttribute(
      "aria-valuetext",
      `${at?.panel?.caption ?? ""} ${frameText.el.textContent}`.trim(),
    );
  }

  /** Shows a new view of the card. @param {CardView} next */
  function update(next) {
    const moved = next.count !== view?.count;
    if (next.frames.length !== view?.frames.length) {
      slider.max = `${Math.max(0, next.frames.length - 1)}`;
      slider.value = "0";
      scrubber.firstChild?.replaceWith(h("span", { class: "p2-soft" }, next.slider));
    }
    view = next;
    frame.el.classList.toggle("p2-asleep", view.waiting);
    frame.head(view.title, view.label);
    skip.hidden = !view.skip_to;
    lines.update(view.lines);
    trail.update(view.trail);
    plot.update(view.chart);
    replies.update(view.replies);
    draw(moved);
  }

  return {
    el: frame.el,
    update: results.update,
    destroy() {
      results.destroy();
      controls?.destroy();
    },
  };
}

/** Draws the trials so far, each marked yes or no. @param {Remark[][]} all */
function trialPiles(all) {
  const chip = (/** @type {Remark} */ { text, good }) =>
    h(
      "span",
      { class: `p2-trial p2-${good ? "yes" : "no"}${isRed(text) ? " p2-red" : ""}` },
      icon(good ? "held" : "failed"),
      text,
      h("span", { class: "p2-unseen" }, good ? ": yes" : ": no"),
    );
  return all.map((pile) => h("li", {}, ...pile.map(chip)));
}
