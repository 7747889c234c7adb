// What PyScript loads as its interpreter: Pyodide, given our trimmed library by its own options.
import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide as load, version } from "./pyodide.mjs";

export { version };

export const loadPyodide = (options) =>
  load({
    ...options,
    createPyodideModule,
    stdLibURL: new URL("python_stdlib.wasm", import.meta.url).href,
    // There are no packages to install. The build fills in the versions from the real lock file.
    lockFileContents: { info: { abi_version: "ABI_VERSION", python: "PYTHON_VERSION" }, packages: {} },
  });
