// Loads the program, and is the other half of browser.cpp.

import { bringIn, download, dropped, pick, writeFile } from "./files.js";
import { releaseKeyboard, setTyping, takeKeyboard } from "./keyboard.js";
import { Store, savedFolder } from "./store.js";

/** For when the program is not there to say it. */
const stoppedText = {
  en: "Framewise could not load, or has stopped. Reload the page: your work is kept.",
  de: "Framewise konnte nicht geladen werden oder wurde beendet. Lade die Seite neu: Deine Arbeit bleibt erhalten.",
  es: "Framewise no se pudo cargar o se ha detenido. Recarga la página: tu trabajo se conserva.",
  fr: "Framewise n’a pas pu se charger ou s’est arrêté. Rechargez la page : votre travail est conservé.",
};

const loading = document.getElementById("loading");
const screen = document.getElementById("screen");
const store = new Store(() => program.notifyFramewise("storageFailed", ""));
/** @type {any} Emscripten's module. */
let program;
/** Where the latest key is on the keyboard, which Qt does not pass on. */
let keyCode = "";

function showStopped() {
  const language = new URLSearchParams(location.search).get("lang") ?? navigator.language.slice(0, 2);
  loading.querySelector("p").textContent = stoppedText[language] ?? stoppedText.en;
  loading.querySelector("progress").hidden = true;
  loading.hidden = false;
  releaseKeyboard();
}

/**
 * The program is gzipped here, so that it is small from a server that compresses nothing.
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchProgram() {
  const bar = loading.querySelector("progress");
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const response = await fetch("framewise.wasm.pack");
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Qt sizes its canvas only when the page's size changes, which it need not on the way to a projector with other pixels.
 * The ratio is polled, because Chromium can change it with no event, even for a media query.
 */
function followPixelRatio() {
  const everyMilliseconds = 500;
  let ratio = devicePixelRatio;
  setInterval(() => {
    if (ratio === devicePixelRatio) return;
    ratio = devicePixelRatio;
    for (const height of ["calc(100% - 1px)", ""]) {
      screen.style.height = height;
      window.dispatchEvent(new UIEvent("resize"));
    }
  }, everyMilliseconds);
}

function listen() {
  followPixelRatio();
  const leave = () => program.notifyFramewise("leaving", "");
  for (const type of ["keydown", "keyup"])
    window.addEventListener(type, (event) => (keyCode = /** @type {KeyboardEvent} */ (event).code ?? ""), true);
  window.addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement)
      program.notifyFramewise("leftFullScreen", "");
  });
  const startAgain = () => {
    leave();
    history.replaceState(null, "");
    location.reload();
  };
  // A link that differs only in its fragment loads nothing by itself.
  window.addEventListener("hashchange", startAgain);
  // Since this page was left, another may have taken up its work.
  window.addEventListener("pageshow", (event) => event.persisted && startAgain());
  window.addEventListener("dragover", (event) => {
    event.preventDefault();
    event.stopPropagation();
  }, true);
  window.addEventListener("drop", async (event) => {
    event.preventDefault();
    event.stopPropagation();
    const given = await dropped(event.dataTransfer);
    if (given.length > 0)
      program.notifyFramewise("dropped", await bringIn(program.FS, given));
  }, true);
  window.addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showStopped());
}

globalThis.framewisePage = {
  openBeforeReload: () =>
    (performance.getEntriesByType("navigation")[0]?.type === "reload" && history.state) || "",
  // The history's state outlives a reload even where the site may store nothing.
  setOpen(/** @type {string} */ state, /** @type {string} */ title, /** @type {string} */ address) {
    if (state !== history.state || address !== location.href)
      history.replaceState(state, "", address);
    document.title = title;
  },
  async pick(/** @type {boolean} */ isFolder) {
    program.notifyFramewise("picked", await bringIn(program.FS, await pick(isFolder)));
  },
  download: (/** @type {string} */ path) => download(path.split("/").pop(), program.FS.readFile(path)),
  keep: (/** @type {string} */ path) => store.keep(path, program.FS.readFile(path)),
  forget: (/** @type {string} */ path) => store.forget(path),
  setTyping,
  keyCode: () => keyCode,
  announce(/** @type {string} */ text) {
    document.getElementById("announcer").textContent = text;
  },
  setFullScreen(/** @type {boolean} */ on) {
    // Where it is refused, as in another site's frame, Present still fills the page.
    if (on !== Boolean(document.fullscreenElement))
      (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
  },
};

try {
  program = await framewise_entry({
    wasmBinary: await fetchProgram(),
    noInitialRun: true,
    qtContainerElements: [screen],
    qtFontDpi: 96,
    onAbort: showStopped,
  });
  program.FS.mkdirTree(savedFolder);
  // With no storage the program still runs, and says so when there is work to keep.
  for (const { path, bytes, time } of await store.load().catch(() => [])) {
    writeFile(program.FS, path, bytes);
    program.FS.utime(path, time, time);
  }
  program.callMain([]);
  listen();
  loading.hidden = true;
  takeKeyboard(screen.firstElementChild.shadowRoot);
  navigator.serviceWorker?.register("worker.js");
} catch (error) {
  showStopped();
  throw error;
}
