// Keeps the site for use offline. A new version takes over once every tab of the old one has closed.

import { programAddress, unpackProgram, version } from "./program.js";

const prefix = `framewise ${self.registration.scope} `;
const current = prefix + version;
/** A server may have the page at only one of these, with a redirect or a list of files at the other. */
const pageAddresses = ["index.html", "./"];

/**
 * The browser's own cache may still hold the last version's files.
 * @param {string} address
 */
async function fetchAfresh(address) {
  return (await fetch(address, { cache: "no-cache" })).blob();
}

/** If a file is not this version's, nothing is kept, and the next visit tries again. */
async function keepSite() {
  const textAt = (/** @type {string} */ address) => fetchAfresh(address).then((file) => file.text(), () => "");
  const pages = await Promise.all(pageAddresses.map(textAt));
  const page = pages.find((text) => text.includes(version));
  const program = await fetchAfresh(programAddress);
  if (!page || !(await unpackProgram(program)).script.includes(version))
    throw new Error("The server sent something other than this version of the site.");
  // The responses are new ones, since a browser refuses a page that remembers having been redirected.
  const cache = await caches.open(current);
  await cache.put(programAddress, new Response(program));
  for (const address of pageAddresses)
    await cache.put(address, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

self.addEventListener("install", (event) => event.waitUntil(keepSite()));

self.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(prefix) && name !== current;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

self.addEventListener("fetch", (event) => {
  // A page's query names the lesson, but the program's names its version.
  const options = { cacheName: current, ignoreSearch: event.request.mode === "navigate" };
  event.respondWith(caches.match(event.request.url, options).catch(() => {}).then((kept) => kept ?? fetch(event.request)));
});
