// Files that outlive the tab. Each is written by itself, so that two tabs never undo each other's work.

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
  #hasKept = false;
  /** @type {BroadcastChannel | undefined} */
  #otherTabs;

  /**
   * @param {() => void} onFailure
   * @param {(file: Stored | {path: string}) => void} onChange Another tab has kept a file, or with no bytes, forgotten it.
   */
  constructor(onFailure, onChange) {
    this.onFailure = onFailure;
    try {
      this.#otherTabs = new BroadcastChannel("framewise");
      this.#otherTabs.onmessage = (event) => onChange(event.data);
    } catch {
      // Firefox refuses a channel where site data is blocked, and nothing is kept there anyway.
    }
  }

  /** @returns {Promise<Stored[]>} */
  async load() {
    await this.#open();
    return resultOf(this.#database.transaction("files").objectStore("files").getAll());
  }

  /**
   * @param {string} path
   * @param {() => Uint8Array} read
   */
  keep(path, read) {
    // Unless this is granted, a browser may clear the store when the disk is full, and Safari after a week.
    if (!this.#hasKept)
      navigator.storage?.persist?.().catch(() => {});
    this.#hasKept = true;
    this.#change((files) => {
      const file = { path, bytes: read(), time: Date.now() };
      files.put(file);
      this.#otherTabs?.postMessage(file);
    }, this.onFailure);
  }

  /** @param {string} path */
  forget(path) {
    this.#change((files) => files.delete(path), () => {});
    this.#otherTabs?.postMessage({ path });
  }

  async #open() {
    const opening = indexedDB.open("framewise", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    this.#database = await resultOf(opening);
    // The browser closes it when the site's data is cleared, and what was kept is then gone.
    this.#database.onclose = () => this.#hasKept && this.onFailure();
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
