// Get Python running, or say why it cannot. The build puts this script in the page's head.
// It ends when Python sets <body data-ready>; from then on, the page is Python's.
(() => {
  "use strict";
  const STALL_MS = 30_000;
  const byId = (id) => document.getElementById(id);
  const absolute = (address) => new URL(address, location.href).href;
  // Found once, because Python takes the home screen out of the page when it opens another.
  let ui;
  const parsed = new Promise((done) => document.addEventListener("DOMContentLoaded", done)).then(() => {
    const parts = ["progress", "status", "error", "cause", "retry"];
    ui = Object.fromEntries(parts.map((part) => [part, byId(`boot-${part}`)]));
    ui.box = byId("boot");
    ui.retry.onclick = retry;
  });
  const build = JSON.parse(byId("build")?.textContent ?? "null");
  let state = "loading"; // Then "ready" or "failed".
  let stallTimer;

  function applyTheme() {
    const root = document.documentElement.dataset;
    root.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    try {
      const { value } = JSON.parse(localStorage.getItem("stackade:setting:theme"));
      if (value === "light" || value === "dark") root.theme = value;
    } catch {
      // Nothing saved, or storage is blocked: follow the system.
    }
  }

  // --- Progress and failure ---

  async function showCause(cause) {
    await parsed;
    ui.cause.textContent = cause;
    ui.error.hidden = !cause;
    ui.box.hidden = Boolean(cause);
    if (cause && !ui.error.isConnected) byId("main").replaceChildren(ui.error);
  }

  // The browser may have cached a bad file for a year, so fetch the suspects afresh first.
  let suspects = [];
  async function retry() {
    ui.retry.disabled = true;
    ui.cause.textContent = "Trying again…";
    const refresh = async (address) => (await nativeFetch(address, { cache: "reload" })).blob();
    await Promise.allSettled(suspects.map(refresh));
    location.reload();
  }

  function fail(cause) {
    if (state !== "loading") return;
    state = "failed";
    clearTimeout(stallTimer);
    showCause(cause);
  }

  function failWith(error) {
    if (state === "loading") suspects = [...build.modules, ...Object.keys(build.data)];
    const lastLine = String(error?.message ?? error).trim().split("\n").pop();
    fail(error instanceof BadFile ? lastLine : `Python could not start: ${lastLine}`);
  }

  // A slow download is no failure. One that has stopped gets a message, and may yet recover.
  let stalled = false;
  function stillAlive() {
    clearTimeout(stallTimer);
    if (state === "failed") return;
    if (stalled) showCause("");
    stalled = false;
    if (state === "ready") return;
    stallTimer = setTimeout(() => {
      stalled = true;
      showCause("The download has stalled. Check the connection.");
    }, STALL_MS);
  }

  let received = 0;
  let sayNearlyThere;
  const nearlyThere = new Promise((resolve) => (sayNearlyThere = resolve));
  function showProgress(bytes = 0) {
    received += bytes;
    if (bytes) stillAlive();
    if (received > 0.98 * (build.bytes - build.data[build.game])) sayNearlyThere();
    if (state !== "loading" || !ui) return;
    const share = Math.min(received / build.bytes, 1);
    const text = location.hash.length > 1 ? "Loading. Your game opens when it is ready." : "Loading Python…";
    ui.progress.value = share * 0.95; // The rest is Python starting.
    if (ui.status.textContent !== text) ui.status.textContent = text;
  }

  // --- Downloads ---

  class BadFile extends Error {
    constructor(address, problem) {
      super(`${address.split("/").pop()} ${problem}.`);
    }
  }

  // What a file's Content-Type must match. A web page in place of data is a host's "not found".
  const TYPES = [
    [/\.wasm$/, /^application\/wasm$/, "application/wasm"],
    [/\.m?js$/, /(java|ecma)script/, "text/javascript"],
    [/./, /^(?!text\/html)/, "application/octet-stream"],
  ];

  async function get(address, options) {
    const response = await nativeFetch(address, options).catch(() => {
      throw new BadFile(address, "could not be downloaded. Check the connection");
    });
    if (!response.ok) throw new BadFile(address, `is missing (HTTP ${response.status})`);
    const type = response.headers.get("Content-Type") ?? "";
    const [, pattern, expected] = TYPES.find(([name]) => name.test(address));
    if (!pattern.test(type)) {
      throw new BadFile(address, `has the wrong type: the server sent "${type}", not ${expected}`);
    }
    return response;
  }

  async function download(address, size) {
    // Our own code is needed last. Held back, it arrives while Python is starting.
    if (address === build.game) await nearlyThere;
    const response = await get(address);
    // Count a copy: the browser caches compiled WebAssembly only for the original response.
    count(response.clone().body.getReader(), address, size).catch(failWith);
    return response;
  }

  async function count(reader, address, size) {
    const read = () => reader.read().catch(() => ({ done: true }));
    for (let chunk; !(chunk = await read()).done; size -= chunk.value.length) {
      showProgress(chunk.value.length);
    }
    if (size) throw new BadFile(address, "arrived incomplete or damaged");
  }

  // A failed import does not say which file was at fault, or why. Fetching each one does.
  const diagnose = (error) =>
    Promise.all(build.modules.map((address) => get(address))).then(() => failWith(error), failWith);

  // --- Starting PyScript ---

  const nativeFetch = fetch.bind(window);
  const restorers = [];

  // Replace a global until Python is running.
  function borrow(owner, name, value) {
    const original = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    restorers.push(() => (original ? Object.defineProperty(owner, name, original) : delete owner[name]));
  }

  // PyScript opens IndexedDB for a package cache that we never use, and stops dead if that is
  // blocked. It gets an empty stand-in, which is also quicker than the real one.
  function emptyDatabase() {
    const answer = (result) => {
      const request = {};
      queueMicrotask(() => request.onsuccess({ target: { result } }));
      return request;
    };
    const store = { getAllKeys: () => answer([]) };
    return { open: () => answer({ transaction: () => ({ objectStore: () => store }), close() {} }) };
  }

  async function start() {
    // A stored release was checked as it was stored. It comes too quickly to need a progress bar,
    // and on the way to another screen the home screen would only flash by.
    const stored = navigator.serviceWorker?.controller?.scriptURL === absolute("service-worker.js");
    document.documentElement.toggleAttribute("data-passing", stored && location.hash.length > 1);
    // Left alone, PyScript and Pyodide fetch these one after another, and hang if one is bad.
    const downloads = new Map();
    for (const [address, size] of Object.entries(build.data)) {
      downloads.set(absolute(address), stored ? get(address) : download(address, size));
    }
    for (const response of downloads.values()) response.catch(failWith);
    const compiled = WebAssembly.compileStreaming(downloads.get(absolute(build.wasm)));
    compiled.catch((error) => {
      const problem = "is damaged, or is too new for this browser";
      failWith(error instanceof BadFile ? error : new BadFile(build.wasm, problem));
    });
    borrow(window, "fetch", (url, options) => downloads.get(absolute(url)) ?? nativeFetch(url, options));
    borrow(WebAssembly, "instantiateStreaming", async (_, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(failWith);
      return { module, instance: await instance };
    });
    borrow(window, "indexedDB", emptyDatabase());

    import(absolute(build.interpreter)).catch(diagnose);
    await parsed;
    const { hooks } = await import(absolute(build.pyscript));
    // PyScript would compile its worker hooks with Function(), which our policy forbids.
    for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
    hooks.main.onReady.add(({ io, interpreter }) => {
      for (const restore of restorers) restore();
      // PyScript first writes out its Python package as source. The build ships that compiled.
      const { runPython } = interpreter;
      interpreter.runPython = (code) => {
        interpreter.runPython = runPython;
        if (!code.includes("import pyscript as _pyscript")) return runPython(code);
      };
      io.stderr = (error) => {
        console.error(error);
        // An error in a callback arrives as the lines of a traceback.
        if (error instanceof Error || /^[\w.]*(Error|Exception)(:|$)/.test(error)) failWith(error);
      };
    });
  }

  // --- Once Python runs ---

  async function goOffline() {
    const workers = navigator.serviceWorker;
    workers.onmessage = ({ data }) => {
      if (data === "offline-ready") byId("offline-ready").hidden = false;
    };
    // A copy of the site in a parent folder has a worker too, which can be in control at first.
    const address = absolute("service-worker.js");
    const greet = (worker) => worker?.scriptURL === address && worker.postMessage(build.release);
    workers.oncontrollerchange = () => greet(workers.controller);
    const takenOver = new Promise((done) => workers.addEventListener("controllerchange", done));
    const registration = await workers.register(address);
    if (registration.active) {
      greet(registration.active);
      await registration.update();
    } else if (navigator.userAgentData) {
      // Chromium keeps compiled WebAssembly apart for each copy of the file. Shown the worker's copy
      // now, it reuses what it has compiled and keeps that for the next visit. Others would start over.
      await takenOver;
      await WebAssembly.compileStreaming(fetch(build.wasm));
    }
  }

  function becomeReady() {
    if (state === "failed") showCause("");
    state = "ready";
    stillAlive();
    // Only now, so that caching never competes with the first start. Where workers are refused
    // (plain HTTP, some private windows) the games still play, and the badge stays hidden.
    const settled = () => dispatchEvent(new Event("settled"));
    goOffline().then(settled, settled);
  }

  if (!build) {
    fail("This is the page's source, which has not been built. Run “make run” in its folder.");
  } else if (location.protocol === "file:") {
    fail("Browsers cannot run Python from a file:// address. Serve this folder, for example with “python -m http.server”.");
  } else if (!window.WebAssembly?.compileStreaming) {
    fail("This browser has no WebAssembly, or has it turned off. Python needs it.");
  } else {
    addEventListener("error", (event) => event.error && failWith(event.error));
    addEventListener("unhandledrejection", (event) => state === "loading" && diagnose(event.reason));
    addEventListener("hashchange", () => showProgress());
    parsed.then(() => {
      showProgress();
      new MutationObserver(becomeReady).observe(document.body, { attributeFilter: ["data-ready"] });
    });
    stillAlive();
    start().catch(diagnose);
  }
  applyTheme(); // Last, because the first use of storage is slow.
})();
