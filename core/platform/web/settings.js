// Lets the program run where the browser will not keep its settings.

/**
 * Qt keeps its settings in `localStorage`, and the program would stop if that were blocked or full. Qt gets
 * a stand-in, which holds in memory whatever the browser refuses.
 */
export function guardSettings() {
  const attempt = (/** @type {() => any} */ action) => {
    try {
      return action();
    } catch {
      return undefined;
    }
  };
  const real = attempt(() => localStorage);
  /** @type {Map<string, string>} What the browser would not take. */
  const refused = new Map();
  const keys = () => [...new Set([...Object.keys(real ?? {}), ...refused.keys()])];
  const value = {
    get length() {
      return keys().length;
    },
    key: (/** @type {number} */ index) => keys()[index],
    getItem: (/** @type {string} */ key) => refused.get(key) ?? real?.getItem(key) ?? null,
    setItem(/** @type {string} */ key, /** @type {string} */ text) {
      refused.set(key, text);
      attempt(() => (real.setItem(key, text), refused.delete(key)));
    },
    removeItem(/** @type {string} */ key) {
      refused.delete(key);
      real?.removeItem(key);
    },
  };
  Object.defineProperty(window, "localStorage", { value });
}
