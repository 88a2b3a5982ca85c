// Files that outlive the tab. Each is written by itself, so that two tabs never undo each other's work.

/** Starts the keys in `localStorage` of the files that a closing page had not finished storing. */
const unfinishedPrefix = "framewise unfinished ";
/** Browsers give `localStorage` about five megabytes in all. */
const mostUnfinishedBytes = 1024 * 1024;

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
  /** @type {Map<string, Stored>} */
  #unfinished = new Map();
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
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index));
    for (const key of keys.filter((one) => one.startsWith(unfinishedPrefix)))
      this.keep(key.slice(unfinishedPrefix.length), () => new TextEncoder().encode(localStorage.getItem(key)));
    return resultOf(this.#database.transaction("files").objectStore("files").getAll());
  }

  /** WebKit drops a closing page's transactions. It does finish writing to `localStorage`, and kept files are text. */
  prepareToClose() {
    for (const { path, bytes } of this.#unfinished.values()) {
      if (bytes.length <= mostUnfinishedBytes)
        localStorage.setItem(unfinishedPrefix + path, new TextDecoder().decode(bytes));
    }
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
      this.#unfinished.set(path, file);
      files.transaction.oncomplete = () => this.#unfinished.get(path) === file && this.#finish(path);
      this.#otherTabs?.postMessage(file);
    }, this.onFailure);
  }

  /** @param {string} path */
  forget(path) {
    this.#finish(path);
    this.#change((files) => files.delete(path), () => {});
    this.#otherTabs?.postMessage({ path });
  }

  /** @param {string} path */
  #finish(path) {
    this.#unfinished.delete(path);
    localStorage.removeItem(unfinishedPrefix + path);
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
