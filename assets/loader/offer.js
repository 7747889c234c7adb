// A notice with a button that reloads. It is not Python's, because Python may be what has failed.
import { byId } from "./page.js";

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
