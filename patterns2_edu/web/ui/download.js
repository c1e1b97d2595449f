// Saves a file from the browser, and reads one that the user has chosen.

import { h } from "./dom.js";

/** Has the browser save `content` as a file. @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Reads a file as base64, which is how a message carries it.
 * @param {Blob} blob @returns {Promise<string>}
 */
export function base64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
  });
}

/** Returns the bytes that a message carries as base64. @param {string} content */
export const fromBase64 = (content) => Uint8Array.from(atob(content), (each) => each.charCodeAt(0));
