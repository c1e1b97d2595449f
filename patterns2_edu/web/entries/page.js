// The script of the pages: a seat, the kiosk, the dashboard and the projector.

import { host } from "../drop_in/host.js";
import { billboard } from "../drop_in/projector.js";
import { connect, ROOT } from "../net/connection.js";
import { remote } from "../net/remote.js";
import { either } from "../net/room_kind.js";
import { projector } from "../projector/projector.js";
import { doorway } from "../student/join_flow.js";
import { dashboard } from "../teacher/dashboard.js";
import { fill, h } from "../ui/dom.js";
import { kept } from "../ui/storage.js";

export function start() {
  if (document.querySelector("#too-old:not([hidden])")) return;
  const [typed = "", page = ""] = location.pathname.slice(ROOT.pathname.length).split("/");
  const code = typed.toUpperCase();
  const root = h("main", { class: `p2 p2-page-${page || "student"}` });
  fill(document.body, root);
  if (page === "teacher") follow(root, "dashboard", `${code}/teacher`, teachersKey(code));
  else if (page === "projector") follow(root, "projector", `${code}/projector`, "");
  else doorway(root, code, page === "kiosk");
}

/** @param {HTMLElement} root @param {"dashboard" | "projector"} role @param {string} path @param {string} key */
function follow(root, role, path, key) {
  const { deliver } = connect(path, key, (reply) => {
    if (reply.view) document.title = `${reply.view.room}: ${role}`;
    screen.update(reply);
  });
  const screen = remote(
    role,
    role === "dashboard" ? either(dashboard, host) : either(projector, billboard),
    deliver,
  );
  screen.update({});
  fill(root, screen.el);
}

/** The key comes after the #, and leaves the address bar at once: this may be on a projector. @param {string} code */
function teachersKey(code) {
  /** @type {Slot<string>} */
  const slot = kept(`key ${code}`);
  const given = location.hash.slice(1).replace(/[^\w-]/g, "");
  if (given) {
    history.replaceState(history.state, "", location.pathname);
    slot.write(given);
  }
  // Pasting the link into this very tab changes only the #, which loads nothing.
  addEventListener("hashchange", () => location.reload());
  return given || (slot.read() ?? "");
}
