// Run Python in the Pyodide that we ship, so that bytecode matches the browser's interpreter.
// Usage: node pyodide.mjs CODE [STDLIB]. The checkout is mounted at /repo.
import { loadPyodide } from "pyodide";

const [code, stdLibURL] = process.argv.slice(2);
// A fixed hash seed keeps the bytecode, and so every file name, the same from build to build.
// Without column numbers it is smaller, and tracebacks still have their line numbers.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" };
try {
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.FS.mkdir("/repo");
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: process.cwd() }, "/repo");
  pyodide.runPython("import sys; AT_START = list(sys.modules); sys.path += ['/repo', '/repo/assets', '/repo/assets/patches']");
  pyodide.runPython(code);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
