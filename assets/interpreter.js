// What PyScript loads as its interpreter: the stock Pyodide, given our trimmed library.
import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide as load, version } from "./pyodide.mjs";

export { version };

export const loadPyodide = (options) =>
  load({
    ...options,
    createPyodideModule,
    stdLibURL: new URL("python_stdlib.bin", import.meta.url).href,
    // There are no packages to install. The build fills in the versions from the real lock file.
    lockFileContents: { info: { abi_version: "ABI_VERSION", python: "PYTHON_VERSION" }, packages: {} },
  });
