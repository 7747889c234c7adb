// What PyScript loads as its interpreter: the stock Pyodide, given our trimmed library.
import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide as load, version } from "./pyodide.mjs";

export { version };

// CPython calls C functions through a wasm-gc "trampoline", which can crash the page on iOS 18.
// Where that will not compile, it uses a slower one in JavaScript. An iPad says that it is a Mac.
const onIOS = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

function withoutTrampoline(Module, [bytes]) {
  const module = new Module(bytes);
  if (Module.exports(module).some(({ name }) => name === "trampoline_call")) throw new Error("iOS");
  return module;
}

export async function loadPyodide(options) {
  const { Module } = WebAssembly;
  if (onIOS) WebAssembly.Module = new Proxy(Module, { construct: withoutTrampoline });
  const pyodide = await load({
    ...options,
    createPyodideModule,
    stdLibURL: new URL("python_stdlib.bin", import.meta.url).href,
    // There are no packages to install. The build fills in the versions from the real lock file.
    lockFileContents: { info: { abi_version: "ABI_VERSION", python: "PYTHON_VERSION" }, packages: {} },
  });
  WebAssembly.Module = Module;
  return pyodide;
}
