// Files that outlive the tab. Each is written by itself, so that two tabs never undo each other's work.

/** The same folder as `downloadFolder` in browser.h. */
export const savedFolder = "/saved";
/** As many as the menu of recent files lists. */
const mostSaved = 8;

/** @typedef {{path: string, bytes: Uint8Array, time: number}} Stored */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Set<string>} */
  #locked = new Set();
  /** A page that the browser keeps for its Back button would otherwise hold its locks. */
  #left = new Promise((resolve) => window.addEventListener("pagehide", resolve));

  /** @param {() => void} onFailure */
  constructor(onFailure) {
    this.onFailure = onFailure;
  }

  /**
   * All but the files that another tab is working on.
   * @returns {Promise<Stored[]>}
   */
  async load() {
    const opening = indexedDB.open("framewise", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    this.#database = await resultOf(opening);
    /** @type {Stored[]} */
    const all = await resultOf(this.#database.transaction("files").objectStore("files").getAll());
    const saved = all.filter((file) => file.path.startsWith(savedFolder)).sort((a, b) => b.time - a.time);
    saved.slice(mostSaved).forEach((file) => this.forget(file.path));
    const inUse = (await navigator.locks?.query())?.held?.map((lock) => lock.name) ?? [];
    return all.filter((file) => !inUse.includes(file.path));
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  keep(path, bytes) {
    if (!path.startsWith(savedFolder) && !this.#locked.has(path))
      navigator.locks?.request(path, () => this.#left);
    this.#locked.add(path);
    if (this.#database)
      this.#change((files) => files.put({ path, bytes, time: Date.now() }));
    else
      this.onFailure();
  }

  /** @param {string} path */
  forget(path) {
    this.#change((files) => files.delete(path));
  }

  /** @param {(files: IDBObjectStore) => void} change */
  #change(change) {
    const transaction = this.#database?.transaction("files", "readwrite");
    if (!transaction)
      return;
    transaction.onabort = this.onFailure;
    change(transaction.objectStore("files"));
    transaction.commit(); // Now, since the tab may be closing.
  }
}
