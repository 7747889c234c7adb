// Fetch the packs of the screen that the address asks for, while Python is starting.
// It is only a head start: Python fetches whatever it finds missing, and reports a failure.
import { host } from "./embed.js";
import { held, hold } from "./files.js";
import { build } from "./page.js";

/** Promises the address of each pack that arrived. */
export async function holdRoutePacks() {
  const [name] = location.hash.slice(1).split(/\W/);
  const wanted = [name, host.embedded && "embed"]
    .flatMap((route) => (Object.hasOwn(build.routes, route) ? build.routes[route] : []))
    .map((index) => build.packs[index]);
  await Promise.allSettled(wanted.map((address) => hold(address)));
  return wanted.filter((address) => held.has(address));
}
