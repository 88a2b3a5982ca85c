// The tests' server puts this first in the page, since no two browsers' drivers can watch a page in the same way.
(() => {
  const tell = (path, body) => fetch(path, { method: "POST", body }).catch(() => {});
  const complain = (what) => {
    (window.complaints ??= []).push(String(what));
    tell("/error", String(what));
  };
  addEventListener("error", (event) => complain(event.message));
  addEventListener("unhandledrejection", (event) => complain(event.reason));
  addEventListener("securitypolicyviolation", (event) => complain(`Blocked: ${event.blockedURI}`));
  console.error = (...words) => complain(words.join(" "));

  addEventListener("pointermove", (event) => (window.pointer = [event.clientX, event.clientY]), true);
  addEventListener("DOMContentLoaded", () => new MutationObserver(() => (window.heard ??= []).push(announcer.textContent))
    .observe(announcer, { childList: true }));

  // No driver can work the system's file dialogs, which WebKit also opens for a download.
  HTMLInputElement.prototype.click = () => {};
  if (navigator.vendor.startsWith("Apple")) {
    const blobs = new Map(), { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      const address = createObjectURL(blob);
      blobs.set(address, blob);
      return address;
    };
    HTMLAnchorElement.prototype.click = function () {
      blobs.get(this.href).arrayBuffer().then((bytes) => (window.downloads ??= []).push([this.download, [...new Uint8Array(bytes)]]));
    };
  }

  /** Stands in for a drop from the desktop. A file is a list of bytes, and a folder an object. */
  window.dropOnPage = (name, contents) => {
    const entry = (fullPath, inside) => ({
      fullPath,
      isFile: Array.isArray(inside),
      file: (take) => take(new File([new Uint8Array(inside)], fullPath)),
      createReader() {
        const unread = Object.entries(inside).map(([child, value]) => entry(`${fullPath}/${child}`, value));
        return { readEntries: (take) => take(unread.splice(0)) };
      },
    });
    const dataTransfer = { items: [{ webkitGetAsEntry: () => entry(`/${name}`, contents) }] };
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  };
})();
