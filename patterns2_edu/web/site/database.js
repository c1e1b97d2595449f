// Where the browser keeps a site's saved files. Two sites on one host do not share them.

/** @typedef {{stamp: string, time: number, bytes: Uint8Array}} StoredFile */

/** Returns the name of a site's database. @param {string} root the site's address */
export const databaseName = (root) => `patterns2 ${new URL(root).pathname}`;

/** Returns a stamp that no other tab will make. */
export const newStamp = () => `${Date.now()} ${Math.random()}`;

/**
 * Resolves to a request's result.
 * @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>}
 */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Resolves when a transaction is complete.
 * @param {IDBTransaction} transaction @returns {Promise<void>}
 */
export const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });

/**
 * Opens the database, or resolves to null where the browser will store nothing. `stamps` has each
 * file's stamp again, so that looking for changes reads no bytes. `cache` holds only what can be
 * made again, and the database's `birth`, which tells it from any that has since replaced it.
 * @param {string} root
 */
export async function openDatabase(root) {
  try {
    const request = indexedDB.open(databaseName(root), 1);
    request.onupgradeneeded = () => {
      for (const name of ["files", "stamps", "cache"]) request.result.createObjectStore(name);
      request.transaction?.objectStore("cache").put(newStamp(), "birth");
    };
    return await result(request);
  } catch {
    return null;
  }
}

/**
 * Does some work in one transaction, and waits until it is on the disk. A browser may close a
 * connection at any time, as Safari does in a background tab, so each try has a new one.
 * @template Result
 * @param {string} root
 * @param {(stores: Record<string, IDBObjectStore>) => Promise<Result>} work it may be run twice
 */
export function transact(root, work) {
  async function attempt() {
    const database = await openDatabase(root);
    if (!database) throw new Error("The database could not be opened.");
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names, "readwrite", { durability: "strict" });
    database.close(); // which waits for the transaction
    const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
    const done = work(stores).catch((error) => {
      transaction.abort();
      throw error;
    });
    return (await Promise.all([done, committed(transaction)]))[0];
  }
  return attempt().catch(attempt);
}
