// On a shared computer, one student finishes and the next begins clean. A teacher's things stay.

import { attempt, forget, kept } from "../ui/storage.js";
import { databaseName, newStamp, openDatabase, result, transact } from "./database.js";

export const FINISH = {
  question: "Erase your work from this device?",
  detail:
    "Your lessons, games and notebooks go, and the next person begins clean. First use Save my work in any lesson that you want to keep. A teacher's classes and her own lessons stay.",
  yes: "Yes, erase it",
  no: "Keep it",
};
export const NOT_FINISHED = "Your work could not be erased. Reload this page, and try again.";

const PATIENCE_MS = 3000;
/** What a teacher's screens keep in the browser, and the lesson files that were opened here. */
const TEACHERS = /^(lesson draft|opened|script|key|\w+ teacher) /;

/** It names a channel to the open tabs, and the stamp of the last finish. @param {string} root */
const finished = (root) => `${databaseName(root)} finished`;
const forgetInThisTab = () => forget("", { but: TEACHERS, lasting: false });

/**
 * Makes this tab give up her work when she finishes in any tab. Call it before anything is shown.
 * @param {string} root
 * @returns {(teachers: string[]) => Promise<void>} finishes here, and leaves those folders
 */
export function followFinish(root) {
  const channel = new BroadcastChannel(finished(root));
  /** @type {Slot<string>} */
  const seen = kept(`last finish ${root}`);
  const latest = () => attempt(() => localStorage.getItem(finished(root)));
  const lite = new URL("lite/", root);
  const eraseNotebooks = () =>
    attempt(() => result(indexedDB.deleteDatabase(`JupyterLite Storage - ${lite.pathname}`)));
  let isLeaving = false;

  /** A tab that was asleep, closed or on another page has missed the news. */
  function catchUp() {
    const [stamp, before] = [latest(), seen.read()];
    if (stamp === before) return false;
    forgetInThisTab();
    seen.write(stamp);
    return true;
  }

  /** The reload catches up again, and so takes whatever a screen keeps as it closes. */
  function startAgain() {
    isLeaving = true;
    forgetInThisTab();
    history.replaceState({ wasNotebook: location.href.startsWith(lite.href) }, "", root);
    location.reload();
  }

  function follow() {
    if (!/^#(teach|projector)\b/.test(location.hash)) return startAgain();
    catchUp();
    addEventListener("hashchange", () => location.reload()); // its Python remembers her
  }

  catchUp();
  // JupyterLite makes its database again if it has anything to write as it leaves.
  if (history.state?.wasNotebook) {
    history.replaceState(null, "");
    eraseNotebooks();
  }
  channel.onmessage = follow;
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp() && follow());
  // JupyterLite would ask whether to stay, and save her notebook.
  addEventListener("beforeunload", (event) => isLeaving && event.stopImmediatePropagation(), true);

  return async (teachers) => {
    if (await openDatabase(root)) await transact(root, (stores) => erase(stores, teachers));
    forget("", { but: TEACHERS });
    attempt(() => localStorage.setItem(finished(root), newStamp()));
    channel.postMessage("finished");
    // This waits for an open JupyterLite to leave, and goes on by itself if that is slow.
    const erased = eraseNotebooks();
    await Promise.race([erased, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    startAgain();
  };
}

/** @param {Record<string, IDBObjectStore>} stores @param {string[]} teachers */
async function erase({ files, stamps }, teachers) {
  for (const path of await result(files.getAllKeys())) {
    if (teachers.some((folder) => `${path}`.startsWith(folder))) continue;
    files.delete(path);
    stamps.delete(path);
  }
}
