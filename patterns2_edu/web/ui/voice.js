// Reads a screen aloud. Only a voice on the device is used, so no words go to anyone's server.

import { isShown } from "./dom.js";

const SILENT = ".p2-top, .p2-unseen, .p2-veil, [role=grid], [aria-hidden=true], svg, script, style";

/** Returns the device's own English voice, if it has one. */
export function localVoice() {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.startsWith("en"),
  );
  const regional = voices.find(({ lang }) => lang === navigator.language);
  return voices.find((voice) => voice.default) ?? regional ?? voices[0];
}

// A browser starts to list its voices only when it is first asked, which takes a moment.
addEventListener("focusin", localVoice, { once: true });

/** Returns the words that an element shows, with each block on a line.
 * @param {Node} node @returns {string} */
function wordsIn(node) {
  if (!(node instanceof Element)) return node.textContent?.replace(/\s+/g, " ") ?? "";
  const { display } = getComputedStyle(node);
  if (node.matches(SILENT) || !(isShown(node) || display === "contents")) return "";
  const isBox = node instanceof HTMLTextAreaElement || node.matches("input.p2-input");
  const words = isBox
    ? /** @type {HTMLInputElement} */ (node).value
    : [...node.childNodes].map(wordsIn).join("");
  return display === "inline" ? words : `\n${words}\n`;
}

/**
 * Reads a screen aloud, or stops if it is being read. It also stops at the next press.
 * @param {HTMLElement} screen
 */
export function readAloud(screen) {
  const voice = localVoice();
  if (!voice) return;
  if (speechSynthesis.speaking) return speechSynthesis.cancel();
  // One utterance a line makes a pause after each, and some browsers cut a long one short.
  for (const line of wordsIn(screen).split("\n")) {
    if (!line.trim()) continue;
    const utterance = new SpeechSynthesisUtterance(line.trim());
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
  }
  screen.addEventListener("click", stopAtPress, { capture: true });
}

/** Stops the voice when any button but the speaker is pressed. @param {Event} event */
function stopAtPress({ target }) {
  const pressed = target instanceof Element && target.closest("button");
  if (pressed && !pressed.matches(".p2-speaker")) speechSynthesis.cancel();
}
