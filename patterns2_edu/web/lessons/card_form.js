// The fields, buttons and options of a lesson's card.

import { autosave } from "../ui/autosave.js";
import { choices, symbolChoices } from "../ui/choices.js";
import { button, enable, h } from "../ui/dom.js";
import { captioned } from "../ui/live.js";
import { storedValue } from "../ui/storage.js";
import { isRed } from "./card_parts.js";

/** @typedef {(values: Record<string, string>, trigger?: HTMLElement) => Promise<boolean>} Submit */

/** Makes the form, and its buttons for the dock. @param {CardView} view @param {string} ownerKey @param {Submit} submit */
export function cardForm({ fields, buttons, options, title, main }, ownerKey, submit) {
  const inputs = fields.map((each) => input(each, `${ownerKey} ${title}`, submit));
  /**
   * Submits every field, with the id of the button that was pressed.
   * @param {string} press @param {HTMLElement} trigger
   */
  const send = (press, trigger) =>
    submit(
      { ...Object.fromEntries(inputs.map(({ read }, n) => [fields[n].name, read()])), press },
      trigger,
    );
  /** Makes the button for one choice. @param {Choice} choice @param {boolean} primary */
  function pressable({ id, label }, primary) {
    const el = button(label, () => send(id, el), { primary });
    el.dir = "auto";
    return el;
  }
  const first = buttons.length === 1 ? 0 : buttons.findIndex(({ id }) => id === main);
  const pressed = buttons.map((each, n) => pressable(each, n === first));
  const offered = options.map((each) => pressable(each, false));
  const el = h(
    "div",
    { class: "p2-stack" },
    ...inputs.map(({ el }) => el),
    offered.length > 0 && h("div", { class: "p2-options" }, ...offered),
  );
  el.classList.toggle(
    "p2-wordy",
    options.some(({ label }) => label.length > 20),
  );
  el.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    // With a choice of buttons, Enter leads to them and does not choose for the student.
    if (first >= 0) pressed[first].click();
    else setTimeout(() => pressed[0]?.focus());
  });
  return {
    el,
    buttons: pressed,
    /**
     * Shows the fields' values, and the chosen option.
     * @param {CardView} view @param {boolean} moved whether an answer has just been taken
     */
    update(view, moved) {
      for (const [n, { show }] of inputs.entries()) show(view.fields[n].value, moved, view.count);
      for (const [n, option] of offered.entries()) {
        option.setAttribute("aria-pressed", String(options[n].id === view.chosen));
        enable(option, !view.frozen);
      }
    },
    destroy() {
      for (const each of inputs) each.destroy?.();
    },
  };
}

/**
 * Makes the control for one field.
 * @param {Field} field
 * @param {string} ownerKey
 * @param {Submit} submit
 * @returns {{el: HTMLElement, read(): string, show(value: string, moved: boolean, count: number): void, destroy?(): void}}
 */
function input({ name, label, kind, options }, ownerKey, submit) {
  if (kind === "text") {
    const box = autosave(label, ownerKey, (text) => submit({ [name]: text }));
    const frames = options.map((each) => {
      const el = button(each.label, () => box.add(each.label.replace(/\s*(…|\.{3})$/, " ")));
      el.dir = "auto";
      return el;
    });
    const about = { class: "p2-frames", role: "group", "aria-label": "Ways to start a sentence" };
    if (frames.length) box.el.prepend(h("div", about, ...frames));
    return { el: box.el, read: () => "", show: box.update, destroy: box.destroy };
  }
  if (kind === "line" || kind === "menu") {
    const listed = [{ id: "", label: "Choose…" }, ...options];
    const el =
      kind === "menu"
        ? h(
            "select",
            { class: "p2-input" },
            ...listed.map((each) => h("option", { value: each.id }, each.label)),
          )
        : h("input", { class: "p2-input", autocomplete: "off", dir: "auto" });
    /**
     * What the student has typed and not sent, after so many answers.
     * @type {Stored<{text: string, count: number}>}
     */
    const unsent = storedValue(`line ${ownerKey} ${name}`);
    let answers = 0;
    el.addEventListener("input", () => unsent.write({ text: el.value, count: answers }));
    return {
      el: captioned(label, el),
      read: () => el.value,
      show(value, moved, count) {
        const typed = moved && unsent.read();
        answers = count;
        if (moved) el.value = typed && typed.count === count ? typed.text : value;
      },
    };
  }
  const worded = options.map(({ id, label }) => ({ value: id, label }));
  const { el } = choices(
    label,
    kind === "symbol" ? symbolChoices("solid").slice(0, 4) : worded,
    () => {},
  );
  const radios = [...el.querySelectorAll("input")];
  el.classList.toggle("p2-segments", kind === "choice");
  for (const name of el.querySelectorAll(".p2-tile + span")) name.className = "p2-unseen";
  for (const radio of radios) radio.parentElement?.classList.toggle("p2-red", isRed(radio.value));
  return {
    el: captioned(label, el),
    read: () => radios.find((radio) => radio.checked)?.value ?? "",
    // Nothing is chosen at first: a forecast that a student did not make would spoil the record.
    show(value, moved) {
      for (const radio of moved ? radios : []) radio.checked = radio.value === value;
    },
  };
}
