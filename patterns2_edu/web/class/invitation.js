// The dashboard's Invite panel: opening the room to the network, and the connection check.

import { button, h } from "../dom.js";
import { count } from "../words.js";
import { captioned, live } from "./live.js";
import { qr, shortLink } from "./qr.js";

const PATIENCE_MS = 30_000;
const CAUSES = [
  [
    "Another network.",
    "The phone must be on the same Wi-Fi as this computer, with no VPN on either.",
  ],
  ["Mobile data.", "Android leaves Wi-Fi that has no internet. Turn mobile data off."],
  [
    "This computer's firewall.",
    "Allow Python to accept connections. The question may be behind this window.",
  ],
  [
    "Devices kept apart.",
    "School and guest Wi-Fi often does this. Use a travel router or a hotspot (Windows allows eight devices), or ask your IT desk.",
  ],
  ["The wrong address.", "If this computer has several, try another."],
];

/** @param {import("../card.js").Card} frame */
export function invitation(frame) {
  /** @param {string | boolean} address */
  const admit = (address) => frame.ask({ type: "admit", address });
  let timer = 0;

  const code = live(h("div", { class: "p2-invite-code" }), (/** @type {Invite} */ invite) => [
    invite.open
      ? qr(invite)
      : h(
          "p",
          { class: "p2-cover p2-soft" },
          "The QR code appears when the room is open to the network.",
        ),
  ]);
  const link = live(h("div"), (/** @type {Invite} */ invite) => [
    h(
      "p",
      { class: "p2-soft" },
      invite.open
        ? "Players scan the code, or type this:"
        : "So far only this computer can join, at:",
    ),
    shortLink(invite),
  ]);

  const door = live(
    h("div", { class: "p2-stack" }),
    (/** @type {Connection} */ { address, choices, lost, proxied }) => {
      if (proxied) return [];
      const options = choices.map((each) =>
        h("option", { value: each.address }, `${each.address} (${each.label})`),
      );
      const select = h("select", { class: "p2-input" }, ...options);
      if (address && !lost) {
        select.value = address;
        select.addEventListener("change", () => admit(select.value));
        const shut = button("Close to the network", () => admit(false), { quiet: true });
        return [
          h("div", { class: "p2-form" }, choices.length > 1 && captioned("Address", select), shut),
        ];
      }
      const open = button("Open to the network", () => admit(select.value || true), {
        primary: true,
      });
      return [
        lost &&
          h(
            "p",
            { class: "p2-notice" },
            `This computer is no longer at ${address}. Open the room at its new address. Everyone then uses the new link, and students their seat codes.`,
          ),
        h(
          "div",
          { class: "p2-form" },
          choices.length > 1 && captioned("This computer's address", select),
          open,
        ),
        h(
          "p",
          { class: "p2-soft" },
          choices.length
            ? "Anyone on this network who has the link can then join. If your firewall asks, allow it."
            : "This computer is not on a network. Connect it to the Wi-Fi, or play on paper.",
        ),
      ];
    },
  );

  const check = live(
    h("div", { class: "p2-check" }),
    (/** @type {{visitors: number, link: string}} */ { visitors }) => {
      clearTimeout(timer);
      check.el.classList.toggle("p2-passed", visitors > 0);
      if (visitors) {
        return [
          h(
            "p",
            { role: "status" },
            h("strong", {}, "Connection check passed. "),
            `The room has been reached from ${count(visitors, "other address", "other addresses")}.`,
          ),
          button("Check again", () => frame.ask({ type: "check again" }), { quiet: true }),
        ];
      }
      const causes = CAUSES.map(([cause, cure]) => h("li", {}, h("strong", {}, `${cause} `), cure));
      const paper =
        "Or play on paper. Players tick the cells that they want on a 6×6 grid, and you answer them under Paper.";
      const help = h(
        "details",
        {},
        h("summary", {}, "It does not get through"),
        h("ul", {}, ...causes),
        h("p", {}, paper),
      );
      timer = setTimeout(() => help.setAttribute("open", ""), PATIENCE_MS);
      return [
        h(
          "p",
          { role: "status" },
          h("strong", {}, "Connection check: waiting for another device. "),
          "Scan the code with a phone on the players' Wi-Fi.",
        ),
        help,
      ];
    },
  );

  return {
    el: h(
      "div",
      { class: "p2-invite" },
      code.el,
      h("div", { class: "p2-stack" }, link.el, check.el, door.el),
    ),
    /** @param {{invite: Invite, connection: Connection}} reply */
    update({ invite, connection }) {
      code.update({ ...invite, open: invite.open && !connection.lost });
      link.update(invite);
      link.el.hidden = connection.lost;
      door.update({ ...connection, visitors: 0, disk_trouble: null });
      check.el.hidden = !invite.open || connection.lost;
      check.update({ visitors: connection.visitors, link: invite.link });
    },
  };
}
