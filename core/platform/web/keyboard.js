// Gives the program each key as a desktop would.
//
// Qt listens for keys in two places. Its windows pass every key on, but cannot compose an accent or paste into text.
// Its hidden field can, but hands over letters as bare text, which menus and lists never see, and forgets that a key
// is repeating. So the field always has the focus, and the keys that it is not needed for are sent on to a window.

const isApple = /^(Mac|iP)/.test(navigator.platform);
const keyboardInUse = new AbortController();
/** @type {Map<string, KeyboardEvent>} The keys that are down, by their place. */
const heldKeys = new Map();
let followsDeadKey = false;
/** Where the latest key is on the keyboard, which Qt does not pass on. */
export let keyCode = "";

/** @returns {HTMLInputElement} */
const hiddenField = () => document.querySelector("body > input[type=text]");
const isTyping = () => hiddenField().inputMode !== "none";

/**
 * AltGr, Ctrl with Alt on Windows, and Option on a Mac all type characters, such as a German keyboard's brackets.
 * @param {KeyboardEvent} event
 */
function typesCharacter(event) {
  if ([...event.key].length !== 1 || event.metaKey)
    return false;
  if (event.getModifierState("AltGraph") || (!event.ctrlKey && !event.altKey))
    return true;
  return event.altKey && event.ctrlKey !== isApple && !/[a-z\d]/i.test(event.key);
}

/**
 * In a Greek or Cyrillic layout, a shortcut's letter is the one that a US keyboard has in that place.
 * @param {KeyboardEvent} event
 */
function shortcutKeyOf(event) {
  return /^[\u0370-\u052f]$/.test(event.key) && event.code.startsWith("Key") ? event.code.slice(3) : event.key;
}

/**
 * The browser lets a page at the clipboard only as these keys' own action.
 * @param {KeyboardEvent} event
 */
function isForClipboard(event) {
  const isCommand = (isApple ? event.metaKey : event.ctrlKey) && !event.altKey;
  return (isCommand && /^([cvx]|Insert)$/i.test(shortcutKeyOf(event))) || (event.shiftKey && event.key === "Insert");
}

/**
 * True if only the field can tell what the key types. Qt also drops a character that takes two UTF-16 units.
 * @param {KeyboardEvent} event
 */
function isComposed(event) {
  const takenByInputMethod = 229;
  return event.isComposing || event.keyCode === takenByInputMethod || /^(Dead|Process|Unidentified)$/.test(event.key) ||
    (typesCharacter(event) && (followsDeadKey || event.key.length > 1));
}

/**
 * @param {ShadowRoot} windows
 * @param {string} type
 * @param {KeyboardEventInit} key
 * @returns {boolean} Whether the program used the key.
 */
function sendKey(windows, type, key) {
  // Any window will do, since Qt gives the key to the active one.
  return !windows.querySelector(".qt-window").dispatchEvent(new KeyboardEvent(type, { ...key, cancelable: true }));
}

/**
 * @param {ShadowRoot} windows
 * @param {KeyboardEvent} event
 */
function routeKey(windows, event) {
  const { type, key, code, location, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
  // Firefox shows the document the events of `sendKey` too.
  if (!event.bubbles)
    return;
  keyCode = code;
  const isPress = type === "keydown";
  if (isPress && isForClipboard(event)) {
    hiddenField().focus();
    // Qt would paste on this key by itself, before the browser has said what there is to paste.
    if (key === "Insert" && shiftKey)
      event.stopPropagation();
    return;
  }
  event.stopPropagation();
  const isLeftToField = isPress ? isComposed(event) : key === "Dead";
  if (isPress && !/^(Shift|AltGraph|Alt|Control|CapsLock)$/.test(key))
    followsDeadKey = key === "Dead";
  if (isLeftToField)
    return;
  isPress ? heldKeys.set(code, event) : heldKeys.delete(code);
  const isText = typesCharacter(event);
  const meaning = isText ? { key } : { key: shortcutKeyOf(event), ctrlKey, altKey, metaKey };
  const isUsed = sendKey(windows, type, { code, location, repeat, shiftKey, ...meaning });
  // F5 presents and Alt+Left steps back, so they must not reload or leave even while their commands are disabled.
  if (isUsed || isText || ctrlKey || altKey || metaKey || /^(F[1-9]|F1[01]|Alt|Backspace|Delete)$/.test(key))
    event.preventDefault();
}

/** The page hears nothing of a key that is let go in another window, and a game would hold it for ever. */
function releaseHeldKeys() {
  for (const { key, code, location } of heldKeys.values())
    hiddenField().dispatchEvent(new KeyboardEvent("keyup", { key, code, location, bubbles: true }));
}

/** @param {ShadowRoot} windows Where Qt has its windows. */
export function takeKeyboard(windows) {
  const field = hiddenField();
  const { signal } = keyboardInUse;
  const tap = (/** @type {KeyboardEventInit} */ key) => ["keydown", "keyup"].forEach((type) => sendKey(windows, type, key));
  Object.assign(field, { ariaLabel: "Framewise", autocomplete: "off", autocapitalize: "off", spellcheck: false });
  for (const type of ["keydown", "keyup"])
    document.addEventListener(type, (event) => routeKey(windows, event), { capture: true, signal });
  window.addEventListener("blur", releaseHeldKeys, { signal });
  // A click focuses a window's canvas, and so does Qt whenever it shows a menu, a list or a tip.
  windows.addEventListener("focusin", (event) => event.target instanceof HTMLCanvasElement && field.focus());
  windows.addEventListener("pointerup", () => field.focus(), true);
  // By now Qt has read the clipboard. It would go on to type the text, with its line ends as they are.
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    if (isTyping())
      tap({ key: "Insert", shiftKey: true });
  });
  // Qt gives composed text only to a text field, so a game gets each of its characters as a key.
  const tapText = (/** @type {string} */ text) => isTyping() || [...text].forEach((key) => tap({ key }));
  field.addEventListener("compositionend", (event) => tapText(event.data), true);
  field.addEventListener("input", (event) => event.inputType === "insertText" && tapText(event.data ?? ""), true);
  // Without this, Safari copies only if the field has a selection of its own.
  for (const type of ["beforecopy", "beforecut"])
    field.addEventListener(type, (event) => event.preventDefault());
  field.focus();
}

/** Gives the browser its keys back, so that F5 reloads a program that has stopped. */
export function releaseKeyboard() {
  keyboardInUse.abort();
}

/** @param {boolean} on */
export function setTyping(on) {
  const field = hiddenField();
  if (isTyping() === on)
    return;
  field.inputMode = on ? "text" : "none";
  // A tablet decides whether to show its keyboard only when a field gets the focus.
  field.blur();
  field.focus();
}
