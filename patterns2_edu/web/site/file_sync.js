// Keeps Python's folder of saved games and the browser's database the same.
//
// Each stored file has a random stamp. A tab may replace a file only if the stamp is still the one
// that it read, so two tabs never overwrite each other. While the database cannot be had, the work
// stays in the folder, and the page says so.

import { databaseName, newStamp, result, transact } from "./database.js";
import { NOT_STORING, OVERTAKEN } from "./error_messages.js";

/** @typedef {import("./database.js").StoredFile} StoredFile */

/**
 * Returns `pull` and `push`, which copy changes between the folder and the database.
 * @param {any} disk Emscripten's file system
 * @param {string} root
 * @param {string} home
 * @param {(warning: string) => void} warn
 */
export function fileSync(disk, root, home, warn) {
  /** What each file was when the two last agreed. @type {Map<string, StoredFile>} */
  const agreed = new Map();
  const tabs = new BroadcastChannel(databaseName(root));
  /** Of the database that they agreed in. @type {string | undefined} */
  let birth;
  let warning = "";
  disk.mkdirTree(home);

  /** Reports a warning, if it has changed. @param {string} sentence */
  function say(sentence) {
    if (sentence !== warning) warn(sentence);
    warning = sentence;
  }
  /** Lists the files under a folder, at any depth. @param {string} folder @returns {string[]} */
  const filesIn = (folder) =>
    disk.readdir(folder).flatMap((/** @type {string} */ name) => {
      const path = `${folder}/${name}`;
      if (name === "." || name === "..") return [];
      return disk.isDir(disk.stat(path).mode) ? filesIn(path) : [path];
    });
  /** Returns whether the folder has this file. @param {string} path */
  const exists = (path) => disk.analyzePath(path).exists;
  /** Returns whether a file has changed since the two last agreed. @param {string} path */
  function isUnsaved(path) {
    const [now, was] = [exists(path) && disk.stat(path), agreed.get(path)];
    if (!now || !was) return Boolean(now || was);
    return Number(now.mtime) !== was.time || now.size !== was.bytes.length;
  }
  /**
   * Reads a file from the folder, with a new stamp.
   * @param {string} path @returns {StoredFile | undefined}
   */
  const read = (path) =>
    exists(path)
      ? { stamp: newStamp(), time: Number(disk.stat(path).mtime), bytes: disk.readFile(path) }
      : undefined;
  /** Writes a file to the folder, or deletes it. @param {string} path @param {StoredFile} [file] */
  function write(path, file) {
    if (exists(path)) disk.unlink(path);
    if (!file) return;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, file.bytes);
    disk.utime(path, file.time, file.time);
  }
  /**
   * Records that the folder and the database have the same file.
   * @param {string} path @param {StoredFile} [file]
   */
  const agree = (path, file) => (file ? agreed.set(path, file) : agreed.delete(path));
  const unsaved = () => [...new Set([...filesIn(home), ...agreed.keys()])].filter(isUnsaved);
  const changes = () => new Map(unsaved().map((path) => [path, read(path)]));

  /**
   * Works on the stored files. If the browser has thrown the database away, they are first put
   * back.
   * @template Result
   * @param {(stamps: Map<string, string>, stores: Record<string, IDBObjectStore>) => Promise<Result>} work
   * @returns {Promise<Result | null>} null if the database could not be had
   */
  async function stored(work) {
    try {
      const done = await transact(root, async (stores) => {
        const asked = [
          stores.stamps.getAllKeys(),
          stores.stamps.getAll(),
          stores.cache.get("birth"),
        ];
        const [paths, all, born] = await Promise.all(asked.map(result));
        const stamps = new Map([...paths].map((path, n) => [path, all[n]]));
        for (const [path, file] of born === birth ? [] : agreed) {
          if (stamps.has(path)) continue;
          store(stores, path, file);
          stamps.set(path, file.stamp);
        }
        return { born, outcome: await work(stamps, stores) };
      });
      birth = done.born;
      return done.outcome;
    } catch {
      say(NOT_STORING);
      return null;
    }
  }

  /**
   * Takes in what other tabs have saved. Resolves to true if that has replaced something unsaved
   * here.
   */
  async function pull() {
    const theirs = await stored(async (stamps, { files }) => {
      const paths = [...new Set([...stamps.keys(), ...agreed.keys()])];
      const stale = paths.filter((path) => stamps.get(path) !== agreed.get(path)?.stamp);
      return Promise.all(stale.map(async (path) => [path, await result(files.get(path))]));
    });
    if (!theirs) return false;
    const overtaken = theirs.some(([path, file]) => file && isUnsaved(path));
    for (const [path, file] of theirs) {
      write(path, file);
      agree(path, file);
    }
    if (overtaken) say(OVERTAKEN);
    else if (warning === NOT_STORING && !unsaved().length) say("");
    return overtaken;
  }

  /**
   * Stores all that has changed, or none of it. Resolves to false only if another tab came first.
   */
  async function push() {
    const changed = [...changes()];
    if (!changed.length) return true;
    const isFirst = await stored(async (stamps, stores) => {
      // Our own new stamp is there if the connection dropped just as an earlier try was stored.
      const isOurs = (/** @type {(typeof changed)[0]} */ [path, file]) =>
        stamps.get(path) === agreed.get(path)?.stamp || stamps.get(path) === file?.stamp;
      if (!changed.every(isOurs)) return false;
      for (const [path, file] of changed) store(stores, path, file);
      return true;
    });
    if (!isFirst) return isFirst === null;
    for (const [path, file] of changed) agree(path, file);
    if (warning === NOT_STORING) say("");
    tabs.postMessage("saved");
    return true;
  }

  /**
   * Returns a function that puts the folder back as it is now, and says whether that changed it.
   */
  function mark() {
    const before = changes();
    return () => {
      const paths = new Set([...unsaved(), ...before.keys()]);
      for (const path of paths) write(path, (before.has(path) ? before : agreed).get(path));
      return paths.size > 0;
    };
  }

  return {
    pull,
    push,
    mark,
    isFailing: () => warning === NOT_STORING,
    /**
     * Calls the listener each time another tab has stored something.
     * @param {() => void} listener
     */
    whenAnotherTabSaves: (listener) => tabs.addEventListener("message", listener),
  };
}

/**
 * Puts a file and its stamp in the database, or deletes them.
 * @param {Record<string, IDBObjectStore>} stores @param {string} path @param {StoredFile} [file]
 */
function store({ files, stamps }, path, file) {
  if (file) {
    files.put(file, path);
    stamps.put(file.stamp, path);
  } else {
    files.delete(path);
    stamps.delete(path);
  }
}

/** Returns a function that runs tasks one after another, whether or not each succeeds. */
export function taskQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {() => Promise<unknown>} */ task) => {
    last = last.then(task).catch(console.error);
  };
}
