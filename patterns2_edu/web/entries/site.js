// The script of the no-install site: a bar, and under it the front page or one of the kit's screens.

import { againButton, classButton } from "../site/bar.js";
import { result, transact } from "../site/database.js";
import { FINISH, followFinish, NOT_FINISHED } from "../site/finish.js";
import { frontPage } from "../site/front_page.js";
import { keepOffline } from "../site/keep_offline.js";
import { partyForm } from "../site/party.js";
import { pythonWorker } from "../site/python.js";
import { routeFor } from "../site/routes.js";
import { workerScreen } from "../site/worker_screen.js";
import { confirm } from "../ui/dialog.js";
import { button, fill, h, write } from "../ui/dom.js";
import { base64 } from "../ui/download.js";
import { storedValue } from "../ui/storage.js";

const MAX_BYTES = 2_000_000;

/** Starts Python, and shows whatever the address names. */
export const start = (/** @type {Site} */ site) => {
  if (document.querySelector("#loading[hidden]")) return;
  const root = new URL(".", location.href).href;
  const finish = followFinish(root);
  const progress = h("progress", { "aria-label": "Loading the game", max: "1.25", value: "0" });
  const [warning, notice] = [0, 1].map(() => h("p", { class: "p2-notice", role: "alert" }));
  const advance = (/** @type {number} */ share) => progress.setAttribute("value", `${share}`);
  const kernel = pythonWorker(site, root, advance, (sentence) => {
    const isNews = sentence && sentence !== warning.textContent;
    write(warning, sentence);
    if (isNews) requestAnimationFrame(() => warning.scrollIntoView({ block: "nearest" }));
  });
  const [tools, stage] = [h("div", { class: "p2-tools" }), h("div", { class: "p2-stage" })];
  const bar = h("header", { class: "p2-site-bar" }, h("a", { href: "#" }, "Patterns II"), tools);
  const main = h("main", {}, progress, warning, notice, bar, stage);
  /** Lessons that were opened from files. @type {Stored<Offer[]>} */
  const opened = storedValue(`opened ${root}`, { lasting: true });
  /** @type {ReturnType<typeof workerScreen> | undefined} */
  let current;

  /**
   * Sends a message to Python, and shows any refusal.
   * @param {object} screenRequest @param {Action} message
   */
  async function ask(screenRequest, message) {
    const reply = await kernel.ask(screenRequest, message);
    write(notice, reply.refusal?.text ?? "");
    return reply;
  }

  /** Opens a file of saved work, or a lesson file. @param {File} file */
  async function openFile(file) {
    const content = await base64(file.slice(0, MAX_BYTES + 1));
    const { answer } = await ask({ screen: "" }, { type: "open file", name: file.name, content });
    if (!answer) return notice.scrollIntoView({ block: "nearest" });
    const [offer, address] = /** @type {[Offer, string]} */ (answer);
    const isOther = (/** @type {Offer} */ { number }) => number !== offer.number;
    if (site.lessons.every(isOther))
      opened.write([...(opened.read() ?? []).filter(isOther), offer]);
    location.hash = address;
  }

  /**
   * Resolves to whether a lesson has been opened here, which is known long before Python has
   * loaded.
   * @param {number} [lesson]
   */
  async function isBegun(lesson) {
    const saved = await transact(root, ({ stamps }) => result(stamps.getAllKeys())).catch(() => []);
    return saved.some((path) => `${path}`.includes(`/solo/lesson-${lesson ? `${lesson}-` : ""}`));
  }

  /**
   * Shows a route's screen, with its buttons in the bar.
   * @param {import("../site/routes.js").Route} place
   */
  function open({ screenRequest, screen, early, again = {} }) {
    // Someone who has saved work must not be shown an empty board.
    const ifNew = isBegun(early?.lesson).then((begun) => !begun && early?.view);
    current = workerScreen(kernel, screenRequest, screen, ifNew);
    const askPython = (/** @type {Action} */ message) => ask(screenRequest, message);
    fill(
      tools,
      ...Object.entries(again).map(([label, how]) => againButton(main, askPython, label, how)),
      screenRequest.screen === "teach" && classButton(main, askPython),
    );
    fill(stage, current.el);
  }

  /**
   * Asks who is at the party, and then opens it.
   * @param {import("../site/routes.js").Route} route
   */
  function askGuests(route) {
    /** @type {Stored<import("../site/party.js").Guests>} */
    const last = storedValue("party", { lasting: true });
    const form = partyForm(last.read(), async (guests) => {
      const screenRequest = { ...route.screenRequest, ...guests };
      const { refusal = null } = await kernel.ask(screenRequest, { type: "hello" });
      last.write(guests);
      if (!refusal && form.isConnected) open({ ...route, screenRequest });
      return refusal;
    });
    fill(stage, form);
  }

  function show() {
    current?.destroy();
    current = undefined;
    const offers = [...site.lessons, ...(opened.read() ?? [])];
    const route = routeFor(new URLSearchParams(location.hash.slice(1)), offers);
    const kind = { teach: "teacher", projector: "projector" }[String(route?.screenRequest.screen)];
    main.className = `p2 p2-site p2-page-${kind ?? "student"}`;
    document.title = route ? `${route.title} · Patterns II` : "Patterns II";
    write(notice, "");
    fill(tools);
    scrollTo(0, 0);
    if (route) return route.screenRequest.screen === "party" ? askGuests(route) : open(route);
    const erase = () => finish(site.teachers).catch(() => write(notice, NOT_FINISHED));
    const leave = () => confirm(main, FINISH, erase);
    fill(tools, button("Finish on this device", leave, { quiet: true }));
    const list = async () =>
      /** @type {ResumeLink[]} */ ((await ask({ screen: "" }, { type: "begun" })).answer ?? []);
    const lessons = offers.filter(({ listed }) => listed);
    fill(stage, frontPage(lessons, openFile, { any: isBegun(), list }));
  }

  fill(document.body, main);
  addEventListener("hashchange", show);
  show();
  kernel.ask({ screen: "" }, { type: "hello" }).then(({ refusal }) => {
    progress.remove();
    if (!refusal) keepOffline(root);
  });
};
