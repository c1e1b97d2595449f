// Whether another device has reached the room. If none does, this tries the causes one at a time,
// and offers the ways that need no network.

import { button, fold, h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { count } from "../ui/words.js";

const PATIENCE_MS = 60_000;

/**
 * Returns a function that is told what is awaited, or "" for nothing. `runOut` is called when one
 * thing has been awaited for a whole minute.
 * @param {() => void} runOut
 */
export function waitTimer(runOut) {
  let [timer, awaited] = [0, ""];
  return (/** @type {string} */ now) => {
    if (now === awaited) return;
    awaited = now;
    clearTimeout(timer);
    if (now) timer = setTimeout(runOut, PATIENCE_MS);
  };
}

/**
 * Returns what to try, the likeliest first.
 * @param {ConnectionStatus} reach @returns {string[][]}
 */
function causes({ address, choices, proxied }) {
  const start = `${address}`.split(".").slice(0, 2).join(".");
  const typed = [
    "Is the link typed as it is shown?",
    "Scan the code if you can. A browser that adds https:// or searches for the link will not find it.",
  ];
  if (proxied)
    return [
      typed,
      [
        "Can the phone reach your school's server?",
        "Open the server's own page on it. If that fails too, ask your IT desk which Wi-Fi to use.",
      ],
    ];
  const wrongAddress = [
    "Is this the right address?",
    "This computer has several. Choose another under Address, and scan the new code.",
  ];
  const others = choices.length > 1 ? [wrongAddress] : [];
  const isBest = choices[0]?.address === address;
  return [
    ...(isBest ? [] : others),
    [
      "Is the phone on the same Wi-Fi as this computer?",
      `In its Wi-Fi settings, its IP address should begin with ${start}. Turn off its mobile data, and any VPN on either.`,
    ],
    [
      "Is this computer's firewall in the way?",
      "Allow Python to accept connections. The question may be behind this window. On Windows only an administrator can allow it: ask your IT desk to delete Python's block rules and open the port.",
    ],
    ...(isBest ? others : []),
    typed,
    [
      "Is the device a Mac?",
      "Use Safari on it, or allow its browser under System Settings, Privacy & Security, Local Network.",
    ],
    [
      "Does the Wi-Fi keep devices apart?",
      "School and guest Wi-Fi often does. To find out, put this computer and one phone on a hotspot. If that works, use a hotspot or a travel router, or ask your IT desk. A Windows hotspot takes eight devices.",
    ],
  ];
}

/**
 * Makes the check's status line and its help.
 * @param {ScreenFrame} frame
 * @param {HTMLElement} offlineOptions the ways that need no network
 */
export function connectionCheck(frame, offlineOptions) {
  /** @type {ConnectionStatus} */
  let reach;
  let [tried, link] = [0, ""];
  const status = live(h("p", { role: "status" }), (/** @type {number} */ visitors) =>
    visitors
      ? [
          h("strong", {}, "Connection check passed. "),
          `The room has been reached from ${count(visitors, "other address", "other addresses")}.`,
        ]
      : [
          h("strong", {}, "Connection check: waiting for another device. "),
          "Scan the code with a phone on the players' Wi-Fi.",
        ],
  );
  const cause = live(
    h("div", { "aria-live": "polite" }),
    (/** @type {string[]} */ [place, question, cure]) => [
      h("p", { class: "p2-soft" }, place),
      h("p", {}, h("strong", {}, question)),
      h("p", {}, cure),
    ],
  );
  const next = button("Still nothing", () => {
    tried += 1;
    draw();
  });
  const help = fold(
    "It does not get through",
    h("div", { class: "p2-stack" }, cause.el, h("div", {}, next)),
  );
  const again = button("Check again", () => frame.ask({ type: "check again" }), { quiet: true });
  const box = h("div", { class: "p2-connection" }, status.el, help, again);
  help.addEventListener("toggle", draw);

  function draw() {
    const [all, passed] = [causes(reach), reach.visitors > 0];
    const at = tried % all.length;
    cause.update([`Thing to try: ${at + 1} of ${all.length}`, ...all[at]]);
    status.update(reach.visitors);
    box.hidden = !link;
    box.classList.toggle("p2-passed", passed);
    [help.hidden, again.hidden] = [passed, !passed];
    const unplugged = !reach.proxied && !reach.choices.length;
    offlineOptions.hidden = passed || !(help.open || unplugged);
  }

  const showHelp = () => help.setAttribute("open", "");
  const waitFor = waitTimer(showHelp);
  return {
    el: box,
    showHelp,
    /**
     * Shows whether the room has been reached.
     * @param {ConnectionStatus} now @param {string} open the link, while other devices can use it
     */
    update(now, open) {
      waitFor(now.visitors ? "" : open);
      [reach, link] = [now, open];
      draw();
    },
    destroy: () => waitFor(""),
  };
}
