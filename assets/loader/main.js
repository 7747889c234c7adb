// Get Python running, or say why it cannot. The build bundles this into the page's head.
// It ends when Python sets <body data-ready>; from then on, the page is Python's.
import { giveBack } from "../patches/borrow.js";
import { lendDownloads, lendWebAssembly } from "../patches/downloads.js";
import { withoutOpenGL } from "../patches/opengl.js";
import { emptyPackageCache } from "../patches/package-cache.js";
import { skipPyScriptPackage } from "../patches/pyscript-package.js";
import { refuseTrampolineOnIOS } from "../patches/trampoline.js";
import { hideForTheBoss } from "./boss.js";
import { host, isGuest, prepareEmbed, tellHostReady } from "./embed.js";
import { compile, count, get, park, takeNow } from "./files.js";
import { isOutdated, offerReload } from "./offer.js";
import { goOffline, isStored } from "./offline.js";
import { holdRoutePacks } from "./packs.js";
import { absolute, build, parsed } from "./page.js";
import { fail, failWith, finish, isLoading, showProgress, stillAlive } from "./progress.js";
import { attach, loadInBackground } from "./rest.js";
import { applyTheme } from "./theme.js";

let received = 0;
let sayNearlyThere;
const nearlyThere = new Promise((resolve) => (sayNearlyThere = resolve));

function arrived(bytes) {
  received += bytes;
  if (received > 0.98 * (build.bytes - build.data[build.game])) sayNearlyThere();
  showProgress(Math.min(received / build.bytes, 1));
}

async function download(address, size) {
  // Our own code is needed last. Held back, it arrives while Python is starting.
  if (address === build.game) await nearlyThere;
  const response = await get(address);
  // Count a copy: the browser caches compiled WebAssembly only for the original response.
  count(response.clone(), address, size, arrived).catch(failWith);
  return response;
}

// A failed import does not say which file was at fault, or why. Fetching each one does.
const diagnose = (error) =>
  Promise.all(build.modules.map((address) => get(address))).then(() => failWith(error), failWith);

function startDownloads() {
  // A stored release was checked as it was stored. It comes too quickly to need a progress bar,
  // and on the way to another screen the home screen would only flash by.
  const stored = isStored();
  document.documentElement.toggleAttribute("data-passing", stored && location.hash.length > 1);
  (stored ? Promise.resolve() : nearlyThere).then(holdRoutePacks);
  const responses = new Map();
  for (const [address, size] of Object.entries(build.data)) {
    responses.set(absolute(address), stored ? get(address) : download(address, size));
  }
  for (const response of responses.values()) response.catch(failWith);
  const compiled = compile(responses.get(absolute(build.wasm)), build.wasm);
  compiled.catch(failWith);
  lendDownloads(responses);
  const atHand = Promise.allSettled(stored ? build.wantedAtOnce.map(park) : []);
  lendWebAssembly((imports) => {
    const started = Promise.all([compiled, atHand]).then(([module]) => instantiate(module, withoutOpenGL(imports)));
    started.catch(failWith);
    return started;
  });
}

async function instantiate(module, imports) {
  const instance = await WebAssembly.instantiate(module, imports);
  if (build.rest) await attach(instance, imports);
  return { module, instance };
}

const loadRest = async () => build.rest && loadInBackground();

// PyScript only logs an error in Python. One in a callback arrives as the lines of a traceback.
function stderr(error) {
  console.error(error);
  if (error instanceof Error || /^[\w.]*(Error|Exception)(:|$)/.test(error)) failWith(error);
}

async function start() {
  startDownloads();
  emptyPackageCache();
  refuseTrampolineOnIOS();
  import(absolute(build.interpreter)).catch(diagnose);
  await parsed;
  const { hooks } = await import(absolute(build.pyscript));
  // PyScript would compile its worker hooks with Function(), which our policy forbids.
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
  hooks.main.onReady.add(async ({ io, interpreter }) => {
    giveBack();
    const packs = await holdRoutePacks(); // The player may have picked a card meanwhile.
    interpreter.registerJsModule("page_loader", { host, packs, takeNow, isOutdated, offerReload });
    skipPyScriptPackage(interpreter);
    io.stderr = stderr;
  });
}

function becomeReady() {
  if (!document.body.hasAttribute("data-ready")) return;
  finish();
  tellHostReady();
  // Only now, and in turn, so that nothing competes with the start or is downloaded twice.
  // Where workers are refused (plain HTTP, some private windows) the games still play, and the badge stays hidden.
  const settled = () => dispatchEvent(new Event("settled"));
  loadRest().then(() => isGuest || goOffline()).then(settled, settled);
}

prepareEmbed();
if (location.protocol === "file:") {
  fail("Browsers cannot run Python from a file:// address. Serve this folder, for example with “python -m http.server”.");
} else if (!window.WebAssembly?.compileStreaming) {
  fail("This browser has no WebAssembly, or has it turned off. Python needs it.");
} else {
  addEventListener("error", (event) => event.error && failWith(event.error));
  addEventListener("unhandledrejection", (event) => isLoading() && diagnose(event.reason));
  addEventListener("hashchange", () => showProgress());
  parsed.then(() => new MutationObserver(becomeReady).observe(document.body, { attributeFilter: ["data-ready"] }));
  stillAlive();
  start().catch(diagnose);
}
// Last, because the first use of storage is slow.
applyTheme();
hideForTheBoss();
