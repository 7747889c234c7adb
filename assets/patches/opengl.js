// Pyodide imports a pointer to each of 274 OpenGL functions, for C extensions that draw, and its
// script compiles a small module for each as it starts. The page has no such extension, and calls
// WebGL as it does any browser API. So these pointers are null, and the script never hears of them.
//
// Relies on pyodide.asm.mjs: "GOT.func":GOTProxyHandler
// Relies on pyodide.asm.mjs: for(var[symName,entry]of Object.entries(GOT))
export function withoutOpenGL(imports) {
  const nothing = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  const get = (pointers, name) => (name.startsWith("emscripten_gl") ? nothing : pointers[name]);
  return { ...imports, "GOT.func": new Proxy(imports["GOT.func"], { get }) };
}
