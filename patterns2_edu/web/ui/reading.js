// A reader's own settings: text size, spacing, and reading aloud. The browser remembers them.

import { choices } from "./choices.js";
import { dialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { icon } from "./shapes.js";
import { storedValue } from "./storage.js";
import { localVoice, readAloud } from "./voice.js";

export const READING = "Text and voice";
const SIZES = { 1: "100%", 1.25: "125%", 1.5: "150%", 2: "200%" };
const SPACINGS = { 0: "Usual", 1: "Wide" };

/** @typedef {{scale: string, spacing: string, speaker: boolean}} Settings */
/** @type {Stored<Settings>} */
const stored = storedValue("reading", { lasting: true });

/** Returns the stored settings, with the usual for any that is missing. @returns {Settings} */
function settings() {
  const { scale = "", spacing = "", speaker = false } = stored.read() ?? {};
  return {
    scale: Object.hasOwn(SIZES, scale) ? scale : "1",
    spacing: Object.hasOwn(SPACINGS, spacing) ? spacing : "0",
    speaker,
  };
}

/** Applies the settings to every screen in the document. */
function applyReading() {
  const { scale, spacing, speaker } = settings();
  const properties = {
    scale: scale !== "1" && scale,
    spacing: spacing !== "0" && spacing,
    speaker: speaker && "block",
    dock: Number(scale) >= 1.5 && "static", // or its large buttons would cover the board
  };
  // Setting a property here restyles the whole of JupyterLab, so the usual ones are left unset.
  for (const [name, value] of Object.entries(properties))
    document.documentElement.style.setProperty(`--p2-${name}`, value || "");
}

applyReading();

/** Changes some settings, and remembers them. @param {Partial<Settings>} changes */
function change(changes) {
  stored.write({ ...settings(), ...changes });
  applyReading();
}

/**
 * Makes the row of choices for one setting.
 * @param {string} legend @param {"scale" | "spacing"} name @param {Record<string, string>} labels
 */
function setting(legend, name, labels) {
  const values = Object.keys(labels).sort();
  const options = values.map((value) => ({ value, label: labels[value] }));
  const row = choices(legend, options, () => change({ [name]: row.value }));
  row.value = settings()[name];
  return h("div", { class: "p2-stack p2-setting" }, h("p", { class: "p2-lead" }, legend), row.el);
}

/**
 * Returns the controls for the settings. Reading aloud is offered only with a local voice.
 * @param {HTMLElement} screen what is read aloud
 * @param {() => void} close puts the controls away
 */
export function readingSettings(screen, close) {
  const always = h("input", { type: "checkbox" });
  always.checked = settings().speaker;
  always.addEventListener("change", () => change({ speaker: always.checked }));
  const read = () => {
    close();
    readAloud(screen);
  };
  const voice = localVoice()
    ? [
        button("Read this screen aloud", read),
        screen.matches(".p2-screen") &&
          h("label", { class: "p2-tick-box" }, always, "Put a speaker button on every screen"),
      ]
    : [
        h(
          "p",
          { class: "p2-soft" },
          "This browser has no voice of its own, so it cannot read aloud.",
        ),
      ];
  return [setting("Text size", "scale", SIZES), setting("Spacing", "spacing", SPACINGS), ...voice];
}

/** Makes the button that opens the settings where there is no Lab book. @param {HTMLElement} over */
export function readingButton(over) {
  const open = () =>
    dialog(over, { "aria-label": READING }, (close) => [
      h("h3", { class: "p2-title" }, READING),
      ...readingSettings(over, close),
      button("Close", close, { primary: true }),
    ]);
  return button(READING, open, { quiet: true });
}

/**
 * Makes the button that reads a screen aloud, or stops. Only a reader who asked for it sees it.
 * @param {HTMLElement} screen
 */
export function speakerButton(screen) {
  const el = button("", () => readAloud(screen));
  el.setAttribute("aria-label", "Read aloud");
  el.classList.add("p2-speaker");
  el.append(icon("speaker"));
  return el;
}
