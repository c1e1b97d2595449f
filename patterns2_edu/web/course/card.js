// A lesson's card. What it asks and how it replies is all decided in `lessons/`.

import { card } from "../card.js";
import { live } from "../class/live.js";
import { fill, h, keepingFocus, write } from "../dom.js";
import { download } from "../download.js";
import { verdict } from "../log.js";
import { icon } from "../shapes.js";
import { form, isRed } from "./form.js";
import { panels } from "./panels.js";

/** @param {Send} send @returns {Component<CardView | {}>} */
export function lessonCard(send) {
  /** @type {CardView} */
  let view;
  /** @type {ReturnType<typeof panels>} */
  let boards;
  /** @type {ReturnType<typeof form>} */
  let controls;
  const shapes = { boards: "", controls: "" };
  const frame = card("lesson-card", send);
  const lines = live(h("div", { class: "p2-stack" }), (/** @type {string[]} */ all) =>
    all.map((line) => h("p", { dir: "auto" }, line)),
  );
  const replies = live(
    h("div", { class: "p2-replies", role: "status" }),
    (/** @type {Remark[]} */ all) =>
      all.map(({ text, good }) => (good === null ? h("p", {}, text) : verdict(good, text))),
  );
  const trail = live(h("ol", { class: "p2-trail", "aria-label": "Trials so far" }), piles);
  const plot = live(h("div", { class: "p2-plot" }), (/** @type {Plot | null} */ image) => [
    image && h("img", { src: image.source, alt: image.alt, width: `${image.width}` }),
  ]);
  const slider = h("input", { type: "range", min: "0", "aria-label": "Observations" });
  const told = h("p", { class: "p2-lead" });
  const scrubber = h("div", { class: "p2-scrubber" }, slider);
  const [tools, asking] = [h("div"), h("div")];
  slider.addEventListener("input", () => draw());
  frame.main.parentElement?.before(trail.el);
  fill(frame.side, lines.el, tools, asking, frame.notice, replies.el, scrubber, told);
  frame.el.hidden = true;

  /** @param {string} owner @param {Record<string, string>} values @param {HTMLElement} [trigger] */
  async function submit(owner, values, trigger) {
    const answered = (/** @type {{name: string, html: string}} */ file) =>
      download(file.name, file.html);
    const action = { type: "press", values, owner, step: view.step, answered };
    if (!trigger) return frame.ask(action);
    await frame.consult(action, trigger);
    return true;
  }

  function draw(moved = false) {
    const at = view.frames[Number(slider.value)];
    const shown = at ? [at.panel] : view.panels;
    const { fields, buttons, options, owner } = view;
    const next = {
      boards: JSON.stringify(shown.map(({ use }) => use)),
      controls: JSON.stringify([
        fields.map((each) => ({ ...each, value: "" })),
        buttons,
        options,
        owner,
      ]),
    };
    if (next.boards !== shapes.boards) {
      boards = panels(shown, (values) => submit(view.owner, values));
      fill(frame.main, boards.el, plot.el);
      fill(tools, boards.tool);
    }
    if (next.controls !== shapes.controls) {
      controls = form(view, (values, trigger) => submit(owner, values, trigger));
      fill(asking, controls.el);
    }
    boards.update(shown);
    controls.update(view, moved || next.controls !== shapes.controls);
    Object.assign(shapes, next);
    frame.el.dataset.boards = view.plot ? "plot" : `${shown.length}`;
    asking.hidden = !controls.el.firstChild;
    scrubber.hidden = told.hidden = !at;
    write(told, at?.text ?? "");
    slider.setAttribute("aria-valuetext", at ? `${at.panel.caption}. ${at.text}` : "");
  }

  /** @param {CardView} next */
  function update(next) {
    const moved = next.step !== view?.step;
    if (next.frames.length !== view?.frames.length) {
      slider.max = `${Math.max(0, next.frames.length - 1)}`;
      slider.value = "0";
    }
    view = next;
    frame.el.hidden = false;
    frame.el.classList.toggle("p2-asleep", view.waiting);
    frame.head(view.title, view.label);
    lines.update(view.lines);
    trail.update(view.trail);
    plot.update(view.plot);
    replies.update(view.replies);
    draw(moved);
  }

  return {
    el: frame.el,
    update: (next) => "title" in next && keepingFocus(frame.el, () => update(next)),
    destroy() {},
  };
}

/** @param {Remark[][]} all */
function piles(all) {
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
