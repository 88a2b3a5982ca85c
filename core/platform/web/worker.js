// Keeps the site for use offline. A new version takes over once every tab of the old one has closed.
const prefix = `framewise ${self.registration.scope} `;
const current = prefix + "@VERSION@";
const files = ["./", "page.js", "files.js", "keyboard.js", "store.js", "framewise.js", "framewise.wasm.pack", "framewise.svg"];

self.addEventListener("install", (event) => {
  // The browser's own cache may still hold the last version's files.
  const requests = files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(current).then((cache) => cache.addAll(requests)));
});

self.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(prefix) && name !== current;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

self.addEventListener("fetch", (event) => {
  const file = new URL(event.request.url).pathname.replace(/\/index\.html$/, "/");
  event.respondWith(caches.match(file, { cacheName: current }).then((kept) => kept ?? fetch(event.request)));
});
