// Starts the WebAssembly module: on the page, and again in each worker that the page spawns from this text.

/** @param {string} script */
async function startPage(script) {
  const packed = atob(document.getElementById("module")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const module = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(module).arrayBuffer() });
  wasm_bindgen.show(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/** @param {MessageEvent<[WebAssembly.Module, string]>} event */
function work({ data: [module, job] }) {
  wasm_bindgen.initSync({ module });
  postMessage(wasm_bindgen.work(job, (states) => postMessage(states)));
}

if ("document" in globalThis) {
  startPage(document.currentScript?.textContent ?? "").catch((/** @type {unknown} */ error) => {
    document.body.textContent = `This page needs Chrome or Edge 120, Firefox 121, Safari 17.2, or later. ${error}`;
  });
} else {
  addEventListener("message", work);
}
