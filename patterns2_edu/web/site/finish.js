// Erases one student's work from a shared computer, so that the next begins clean. A teacher's
// things stay.

import { orNull, removeStored, storedValue } from "../ui/storage.js";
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

/**
 * Returns the name of the channel to the open tabs, which is also the key of the last finish's
 * stamp.
 * @param {string} root
 */
const finishKey = (root) => `${databaseName(root)} finished`;
/** Removes what a student's screens have stored in this tab. */
const forgetInThisTab = () => removeStored("", { but: TEACHERS, lasting: false });

/**
 * Makes this tab give up a student's work when the student finishes in any tab. Call it before
 * anything is shown.
 * @param {string} root
 * @returns {(teachers: string[]) => Promise<void>} finishes here, and leaves those folders
 */
export function followFinish(root) {
  const channel = new BroadcastChannel(finishKey(root));
  /** @type {Stored<string>} */
  const seen = storedValue(`last finish ${root}`);
  const latest = () => orNull(() => localStorage.getItem(finishKey(root)));
  const lite = new URL("lite/", root);
  const eraseNotebooks = () =>
    orNull(() => result(indexedDB.deleteDatabase(`JupyterLite Storage - ${lite.pathname}`)));
  let isLeaving = false;

  /**
   * Clears this tab if it missed a finish while asleep, closed or on another page. Returns whether
   * it did.
   */
  function catchUp() {
    const [stamp, before] = [latest(), seen.read()];
    if (stamp === before) return false;
    forgetInThisTab();
    seen.write(stamp);
    return true;
  }

  /**
   * Reloads at the front page. The reload catches up again, and so takes whatever a screen stores
   * as it closes.
   */
  function startAgain() {
    isLeaving = true;
    forgetInThisTab();
    history.replaceState({ wasNotebook: location.href.startsWith(lite.href) }, "", root);
    location.reload();
  }

  /** Responds to a finish in another tab. A teacher's tab stays where it is. */
  function follow() {
    if (!/^#(teach=.|projector\b)/.test(location.hash)) return startAgain();
    catchUp();
    addEventListener("hashchange", () => location.reload()); // its Python remembers the student
  }

  catchUp();
  // JupyterLite makes its database again if it has anything to write as it leaves.
  if (history.state?.wasNotebook) {
    history.replaceState(null, "");
    eraseNotebooks();
  }
  channel.onmessage = follow;
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp() && follow());
  // JupyterLite would ask whether to stay, and save the student's notebook.
  addEventListener("beforeunload", (event) => isLeaving && event.stopImmediatePropagation(), true);

  return async (teachers) => {
    if (await openDatabase(root)) await transact(root, (stores) => erase(stores, teachers));
    removeStored("", { but: TEACHERS });
    orNull(() => localStorage.setItem(finishKey(root), newStamp()));
    channel.postMessage("finished");
    // This waits for an open JupyterLite to leave, and goes on by itself if that is slow.
    const erased = eraseNotebooks();
    await Promise.race([erased, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    startAgain();
  };
}

/**
 * Deletes every stored file outside the teachers' folders.
 * @param {Record<string, IDBObjectStore>} stores @param {string[]} teachers
 */
async function erase({ files, stamps }, teachers) {
  for (const path of await result(files.getAllKeys())) {
    if (teachers.some((folder) => `${path}`.startsWith(folder))) continue;
    files.delete(path);
    stamps.delete(path);
  }
}
