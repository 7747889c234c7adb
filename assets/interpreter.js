// What PyScript loads as its interpreter: the stock Pyodide, given our trimmed library.
import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide as load, version } from "./pyodide.mjs";

export { version };

export async function loadPyodide(options) {
  const pyodide = await load({
    ...options,
    createPyodideModule,
    stdLibURL: new URL("python_stdlib.bin", import.meta.url).href,
    lockFileContents: { info: { abi_version: "ABI_VERSION", python: "PYTHON_VERSION" }, packages: {} },
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  // PyScript writes its package's source to the working directory and imports it. With that
  // directory off the path, the compiled copy in our library is the one found.
  pyodide.pyimport("sys").path.remove("");
  return pyodide;
}
