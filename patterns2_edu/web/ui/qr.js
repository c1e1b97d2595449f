// The join link, as a QR code and as text.

import { h, svg } from "./dom.js";

/**
 * Draws the QR code. It is always black on white, which is what cameras expect.
 * @param {Invite} invite
 */
export function qr({ qr: { size, path }, link }) {
  const box = {
    class: "p2-qr",
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
    "aria-label": `QR code for ${link}`,
  };
  return svg("svg", box, svg("path", { d: path }));
}

/** Shows the link as it should be typed, with the room code in bold. @param {Invite} invite */
export function shortLink({ link, code }) {
  const address = link.replace(/^http:\/\//, "").slice(0, -code.length);
  return h(
    "p",
    { class: "p2-link", translate: "no" },
    h("span", {}, address),
    h("strong", {}, code),
  );
}
