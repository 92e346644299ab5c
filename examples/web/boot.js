// Starts the wasm that lies in the page, deflated and as text. `wasm_bindgen` is defined just before this.
(async () => {
  const text = atob(document.getElementById("wasm")?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  await wasm_bindgen({ module_or_path: await new Response(inflated).arrayBuffer() });
})().catch(() => {
  document.body.textContent =
    "The game could not start. It needs a browser from 2023 or later, and the whole of this file.";
});
