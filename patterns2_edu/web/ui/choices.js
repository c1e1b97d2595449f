// A row of tools or brushes, of which one is chosen.

import { h, uniqueId } from "./dom.js";
import { icon, SYMBOL_NAMES, tile } from "./shapes.js";

/**
 * @template {string} Value
 * @typedef {{value: Value, label: string, picture?: Element}} Tool
 */

/**
 * Makes the row from real radio buttons, so that keyboards and screen readers need no help.
 * @template {string} Value
 * @param {string} legend
 * @param {Tool<Value>[]} options
 * @param {() => void} changed If it returns a promise, the user's choice stands until it settles.
 *   Then the value that was last set is shown.
 */
export function choices(legend, options, changed) {
  const name = uniqueId();
  const inputs = options.map(({ value }) => h("input", { type: "radio", name, value }));
  inputs[0].checked = true;
  const labels = options.map(({ label, picture }, n) =>
    h("label", { class: "p2-choice" }, inputs[n], picture, h("span", {}, label)),
  );
  const el = h("div", { class: "p2-choices", role: "radiogroup", "aria-label": legend }, ...labels);
  let [chosenIndex, pending] = [0, 0];
  const show = () => {
    if (!pending) inputs[chosenIndex].checked = true;
  };
  el.addEventListener("change", async () => {
    const answer = /** @type {unknown} */ (changed());
    if (!(answer instanceof Promise)) return;
    pending++;
    await answer;
    pending--;
    show();
  });
  return {
    el,
    /** Shows or hides one option. @param {Value} value @param {boolean} offered */
    offer(value, offered) {
      labels[options.findIndex((option) => option.value === value)].hidden = !offered;
    },
    get value() {
      return options[inputs.findIndex((input) => input.checked)].value;
    },
    set value(value) {
      chosenIndex = options.findIndex((option) => option.value === value);
      show();
    },
  };
}

/**
 * Returns what a tool leaves in a cell: its symbol, or null for the rubber.
 * @param {Sym | "rubber"} tool
 */
export const drawnBy = (tool) => (tool === "rubber" ? null : tool);

/**
 * Returns the four symbols and the rubber as tools.
 * @param {"solid" | "pencil"} style @returns {Tool<Sym | "rubber">[]}
 */
export const symbolChoices = (style) => [
  ...SYMBOL_NAMES.map((value) => ({
    value,
    label: value[0].toUpperCase() + value.slice(1),
    picture: tile(value, style),
  })),
  { value: "rubber", label: "Rub out", picture: h("span", { class: "p2-tile" }, icon("rubber")) },
];
