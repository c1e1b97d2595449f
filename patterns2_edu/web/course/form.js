// The fields, buttons and options of a lesson's card.

import { autosave } from "../autosave.js";
import { choices, symbolChoices } from "../choices.js";
import { captioned } from "../class/live.js";
import { button, h } from "../dom.js";

/** @typedef {(values: Record<string, string>, trigger?: HTMLElement) => Promise<boolean>} Submit */

/** @param {CardView} view @param {Submit} submit */
export function form({ fields, buttons, options, owner, title }, submit) {
  const inputs = fields.map((each) => input(each, `${owner} ${title}`, submit));
  /** @param {string} press @param {HTMLElement} trigger */
  const send = (press, trigger) =>
    submit(
      { ...Object.fromEntries(inputs.map(({ read }, n) => [fields[n].name, read()])), press },
      trigger,
    );
  /** @param {string} label @param {boolean} primary */
  function pressable(label, primary) {
    const el = button(label, () => send(label, el), { primary });
    return el;
  }
  const pressed = buttons.map((label) => pressable(label, buttons.length === 1));
  const offered = options.map((label) => pressable(label, false));
  const el = h(
    "div",
    { class: "p2-stack" },
    ...inputs.map(({ el }) => el),
    pressed.length > 0 && h("div", { class: "p2-tools" }, ...pressed),
    offered.length > 0 && h("div", { class: "p2-options" }, ...offered),
  );
  el.classList.toggle("p2-inline", fields.length === 1 && fields[0].kind === "line");
  el.classList.toggle(
    "p2-wordy",
    options.some((label) => label.length > 20),
  );
  el.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    // With a choice of buttons, Enter leads to them and does not choose for her.
    if (pressed.length === 1) pressed[0].click();
    else setTimeout(() => pressed[0]?.focus());
  });
  return {
    el,
    /** @param {CardView} view @param {boolean} moved whether an answer has just been taken */
    update(view, moved) {
      for (const [n, { show }] of inputs.entries()) show(view.fields[n].value, moved);
      for (const [n, option] of offered.entries()) {
        option.setAttribute("aria-pressed", String(options[n] === view.chosen));
      }
    },
  };
}

/**
 * @param {Field} field
 * @param {string} whose
 * @param {Submit} submit
 * @returns {{el: HTMLElement, read(): string, show(value: string, moved: boolean): void}}
 */
function input({ name, label, kind, options }, whose, submit) {
  if (kind === "text") {
    const box = autosave(label, whose, (text) => submit({ [name]: text }));
    return { el: box.el, read: () => "", show: box.update };
  }
  if (kind === "line" || kind === "menu") {
    const listed = ["", ...options].map((value) => h("option", { value }, value || "Choose…"));
    const el =
      kind === "menu"
        ? h("select", { class: "p2-input" }, ...listed)
        : h("input", { class: "p2-input", autocomplete: "off", dir: "auto" });
    return {
      el: captioned(label, el),
      read: () => el.value,
      show(value, moved) {
        if (moved) el.value = value;
      },
    };
  }
  const worded = options.map((value) => ({ value, label: value }));
  const { el } = choices(
    label,
    kind === "symbol" ? symbolChoices("solid").slice(0, 4) : worded,
    () => {},
  );
  const radios = [...el.querySelectorAll("input")];
  el.classList.toggle("p2-segments", kind === "choice");
  for (const radio of radios) radio.parentElement?.classList.toggle("p2-red", isRed(radio.value));
  return {
    el: captioned(label, el),
    read: () => radios.find((radio) => radio.checked)?.value ?? "",
    // Nothing is chosen for her: a forecast that she did not make would spoil her record.
    show(value, moved) {
      for (const radio of moved ? radios : []) radio.checked = radio.value === value;
    },
  };
}

/** Whether it names a red playing card. @param {string} text */
export const isRed = (text) => /^\d+[♥♦]$/.test(text);
