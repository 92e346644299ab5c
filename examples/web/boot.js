// Starts the wasm that lies in the page, deflated and as text. `pack` puts the bindings just before this.

/** @param {string} base64 */
function decoded(base64) {
  if ("fromBase64" in Uint8Array && typeof Uint8Array.fromBase64 === "function") return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * What `pack` has put into an element, in base64. It has no parts while some have not arrived.
 * @param {string} id
 */
function partsIn(id) {
  const parts = [...(document.getElementById(id)?.children ?? [])];
  return parts.at(-1)?.hasAttribute("data-last") ? parts.map((part) => part.getAttribute("data-bytes") ?? "") : [];
}

/** @param {string} id */
function memoryBytes(id) {
  return decoded(partsIn(id).join(""));
}

/** @param {string} id */
function inflating(id) {
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter();
  // A failure of the writing shows in the reading too.
  Promise.all([...partsIn(id).map((part) => writer.write(decoded(part))), writer.close()]).catch(() => {});
  return inflater.readable;
}

/**
 * The inflated bytes, in chunks. Joining them with a `Response` could delay the first card by a task.
 * @param {string} id
 */
async function memoryInflated(id) {
  const reader = inflating(id).getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) parts.push(part.value);
  return parts;
}

/**
 * Each reading gets a reader of its own, whose memory goes with it.
 * @param {WebAssembly.Module} module
 */
function memoryReader(module) {
  const reader = readerBindings();
  reader.initSync({ module });
  return reader;
}

Object.assign(globalThis, { memoryBytes, memoryInflated, memoryReader });

(async () => {
  const wasm = new Response(inflating("wasm"), { headers: { "Content-Type": "application/wasm" } });
  await pageBindings()({ module_or_path: wasm });
})().catch(memoryFailed);
