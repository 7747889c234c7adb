// Have the service worker store the site, and show the badge once this page needs no network.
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
  workers.onmessage = ({ data }) => {
    if (data === `stored ${build.release}`) byId("offline-ready").hidden = false;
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
