// Starts the wasm that lies in the page, deflated and as text. `pack` puts the bindings just before this.

/**
 * It lies in an attribute, which a browser parses sooner than it does a script of that length.
 * @param {string} id
 */
function memoryBytes(id) {
  const base64 = document.getElementById(id)?.dataset.bytes ?? "";
  if ("fromBase64" in Uint8Array && typeof Uint8Array.fromBase64 === "function") return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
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

Object.assign(globalThis, { memoryReader });

(async () => {
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter();
  // A failure of the writing shows in the reading too.
  Promise.all([writer.write(memoryBytes("wasm")), writer.close()]).catch(() => {});
  const wasm = new Response(inflater.readable, { headers: { "Content-Type": "application/wasm" } });
  await pageBindings()({ module_or_path: wasm });
})().catch(memoryFailed);
