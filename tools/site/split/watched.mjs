// Run Python in a watched Pyodide, and print its notes in hex.
// Usage: node watched.mjs WASM SCRIPT FROM TO
import fs from "node:fs";
import { loadPyodide } from "pyodide";

const [wasm, script, from, to] = process.argv.slice(2);
const { instantiate } = WebAssembly;
WebAssembly.instantiate = (bytes, imports) => instantiate(imports ? fs.readFileSync(wasm) : bytes, imports);
const pyodide = await loadPyodide();
pyodide._module.HEAPU8.fill(0, Number(from), Number(to)); // Only the script is of interest.
pyodide.runPython(fs.readFileSync(script, "utf8"));
console.log(Buffer.from(pyodide._module.HEAPU8.slice(Number(from), Number(to))).toString("hex"));
