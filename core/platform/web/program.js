// Fetches the program, whatever a school's server or proxy does to it on the way.
//
// The file is Emscripten's script and then the WebAssembly, gzipped so that it is small from a server that compresses
// nothing. Its ending is one that IIS serves, and no browser cares what type the server gives it.

/** scripts/web puts this in the page, the worker and the program's first line. */
export const version = "@VERSION@";
/** The query keeps a proxy from answering with the last version. */
export const programAddress = `framewise.bin?${version}`;

/**
 * A server may have gzipped the file again, or have had the browser unpack it already.
 * @param {Blob} file
 * @returns {Promise<Uint8Array>}
 */
async function withoutGzip(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b)
    return bytes;
  return withoutGzip(await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob());
}

/**
 * It throws if the file is anything else, such as a page that asks the user to sign in.
 * @param {Blob} file
 * @returns {Promise<{script: string, wasmBinary: Uint8Array}>}
 */
export async function unpackProgram(file) {
  const bytes = await withoutGzip(file);
  const end = bytes.indexOf(0); // WebAssembly starts with a zero byte, and the script has none.
  const script = new TextDecoder().decode(bytes.subarray(0, end));
  if (end < 0 || !script.startsWith("// Framewise "))
    throw new Error("The server sent something other than the program.");
  return { script, wasmBinary: bytes.slice(end) };
}

/**
 * @param {RequestCache} cache
 * @param {HTMLProgressElement} bar
 */
export async function fetchProgram(cache, bar) {
  const reader = (await fetch(programAddress, { cache })).body.getReader();
  const chunks = [];
  bar.value = 0;
  for (let chunk; (chunk = (await reader.read()).value); bar.value += chunk.length)
    chunks.push(chunk);
  return unpackProgram(new Blob(chunks));
}
