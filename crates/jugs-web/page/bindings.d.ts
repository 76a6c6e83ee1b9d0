// What the loader uses of the bindings that wasm-bindgen writes above it.
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  show(scriptUrl: string): void;
  work(job: string, report: (states: number) => void): string;
};
