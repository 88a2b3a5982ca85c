// Files that outlive the tab. Each is written by itself, so that two tabs never undo each other's work.

/** The same folder as `downloadFolder` in browser.h. */
export const savedFolder = "/saved";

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
  #kept = new Set();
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
    await this.#open();
    /** @type {Stored[]} */
    const all = await resultOf(this.#database.transaction("files").objectStore("files").getAll());
    const inUse = (await navigator.locks?.query().catch(() => {}))?.held?.map((lock) => lock.name) ?? [];
    return all.filter((file) => !inUse.includes(file.path));
  }

  /**
   * @param {string} path
   * @param {() => Uint8Array} read
   */
  keep(path, read) {
    // Unless this is granted, a browser may clear the store when the disk is full, and Safari after a week.
    if (this.#kept.size === 0)
      navigator.storage?.persist?.().catch(() => {});
    if (!path.startsWith(savedFolder) && !this.#kept.has(path))
      navigator.locks?.request(path, () => this.#left).catch(() => {});
    this.#kept.add(path);
    this.#change((files) => files.put({ path, bytes: read(), time: Date.now() }), this.onFailure);
  }

  /** @param {string} path */
  forget(path) {
    this.#change((files) => files.delete(path), () => {});
  }

  async #open() {
    const opening = indexedDB.open("framewise", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    this.#database = await resultOf(opening);
    // The browser closes it when the site's data is cleared, and what was kept is then gone.
    this.#database.onclose = () => this.#kept.size > 0 && this.onFailure();
  }

  /**
   * @param {(files: IDBObjectStore) => void} change
   * @param {() => void} onFailure
   */
  #change(change, onFailure) {
    try {
      const transaction = this.#database.transaction("files", "readwrite");
      transaction.onabort = onFailure;
      change(transaction.objectStore("files"));
      transaction.commit(); // Now, since the tab may be closing.
    } catch {
      onFailure();
      // The database was never opened, or has been closed. The next change may have better luck.
      this.#open().catch(() => {});
    }
  }
}
