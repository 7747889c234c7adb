// A notice with a button that reloads. It is for a page whose release the host has replaced.
import { build, byId } from "./page.js";

/** The reload goes to `address`, so that the player arrives where they were going. */
export function offerReload({ text, address = location.href }) {
  byId("offer").hidden = false;
  byId("offer-text").textContent = text;
  byId("offer-dismiss").onclick = () => (byId("offer").hidden = true);
  byId("offer-reload").onclick = () => {
    history.replaceState(null, "", address);
    location.reload();
  };
}

/** Whether the host now has another release, and so no longer has the files of this one. */
export async function isOutdated() {
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  return page.includes('id="build"') && !page.includes(build.release);
}
