// Have the service worker store the site, and show the badge once this page needs no network.
import { park } from "./files.js";
import { absolute, build, byId } from "./page.js";

const ADDRESS = absolute("service-worker.js");
// A copy of the site in a parent folder has a worker too, which can be in control at first.
const isOurs = (worker) => worker?.scriptURL === ADDRESS;

/** Whether the page's files come from a stored release. */
export function isStored() {
  try {
    return isOurs(navigator.serviceWorker.controller);
  } catch {
    return false; // Plain HTTP has no service workers, and a sandboxed frame refuses them.
  }
}

export async function goOffline() {
  const workers = navigator.serviceWorker;
  workers.onmessage = async ({ data }) => {
    if (data !== `stored ${build.release}`) return;
    // A page that started from the network may still lack some of these.
    const parked = await Promise.allSettled(build.wantedAtOnce.map(park));
    byId("offline-ready").hidden = parked.some(({ status }) => status === "rejected");
  };
  const greet = (worker) => isOurs(worker) && worker.postMessage(build.release);
  workers.oncontrollerchange = () => greet(workers.controller);
  const takenOver = new Promise((done) => workers.addEventListener("controllerchange", done));
  const registration = await workers.register(ADDRESS);
  if (registration.active) {
    greet(registration.active);
    await registration.update();
  } else {
    await takenOver;
  }
}
