// Runs in the worker before Pyodide's scripts do.
postMessage("started");

// Chromium starts no module worker in an opaque origin, and Pyodide refuses a classic one, which it
// knows by `importScripts`. The other two are ways for a bot to swamp the page with work.
for (const name of ["importScripts", "postMessage", "Worker"]) {
  for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) delete owner[name];
}
