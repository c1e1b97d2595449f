// The dashboard's Invite panel: opening the room to the network, and the connection check.

import { button, h } from "../ui/dom.js";
import { captioned, live } from "../ui/live.js";
import { qr, shortLink } from "../ui/qr.js";
import { connectionCheck } from "./connection_check.js";

/**
 * Makes the Invite panel.
 * @param {ScreenFrame} frame
 * @param {HTMLElement[]} routes what to do with no network
 */
export function invitePanel(frame, routes) {
  /**
   * Opens the room at an address, or closes it to the network.
   * @param {string | boolean} address
   */
  const admit = (address) => frame.ask({ type: "admit", address });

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

  const networkControls = live(
    h("div", { class: "p2-stack" }),
    (
      /** @type {ConnectionStatus & {primary: boolean}} */ {
        address,
        choices,
        lost,
        proxied,
        primary,
      },
    ) => {
      if (proxied) return [];
      const options = choices.map((each) =>
        h("option", { value: each.address }, `${each.address} (${each.label})`),
      );
      const select = h("select", { class: "p2-input" }, ...options);
      if (address && !lost) {
        select.value = address;
        select.addEventListener("change", () => admit(select.value));
        const closeButton = button("Close to the network", () => admit(false), { quiet: true });
        return [
          h(
            "div",
            { class: "p2-form" },
            choices.length > 1 && captioned("Address", select),
            closeButton,
          ),
        ];
      }
      const open = button("Open to the network", () => admit(select.value || true), { primary });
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
            ? "Anyone on this network who has the link can then join. If your firewall asks, allow it. On Windows that takes an administrator."
            : "This computer is not on a network. Connect it to the Wi-Fi.",
        ),
      ];
    },
  );

  const offlineOptions = h(
    "section",
    { class: "p2-stack", "aria-label": "With no network" },
    h("h3", { class: "p2-title" }, "Or go on with no network"),
    ...routes,
  );
  const check = connectionCheck(frame, offlineOptions);

  return {
    el: h(
      "div",
      { class: "p2-invite" },
      code.el,
      h("div", { class: "p2-stack" }, link.el, check.el, networkControls.el, offlineOptions),
    ),
    showHelp: check.showHelp,
    /**
     * Shows the join link, and whether the room is open.
     * @param {{invite: Invite, connection: ConnectionStatus, only_leads?: boolean}} reply
     * @param {boolean} [isNext] whether opening the room is the next thing
     */
    update({ invite, connection, only_leads }, isNext = true) {
      const open = invite.open && !connection.lost;
      code.update({ ...invite, open });
      link.update(invite);
      link.el.hidden = connection.lost;
      networkControls.update({ ...connection, visitors: 0, disk_trouble: null, primary: isNext });
      networkControls.el.hidden = Boolean(only_leads);
      check.update(connection, open ? invite.link : "");
    },
    destroy: check.destroy,
  };
}
