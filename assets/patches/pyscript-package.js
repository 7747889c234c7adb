// Before a page's script, PyScript writes out its Python package as source and imports it, with no
// setting to stop that. Our code uses Pyodide's `js` module, so that one run is skipped. An `import
// pyscript` of our own still works: the build then ships the package, compiled.
//
// Relies on core-*.js: "import pyscript as _pyscript"
// Relies on core-*.js: .runPython(
export function skipPyScriptPackage(interpreter) {
  const { runPython } = interpreter;
  interpreter.runPython = (code) => {
    interpreter.runPython = runPython;
    return code.includes("import pyscript as _pyscript") ? undefined : runPython(code);
  };
}
