// The boss screen survives a reload, so nothing of the games may show while Python starts.
// game/web/shell/boss.py has the same key, title and icon.
import { byId } from "./page.js";

export function hideForTheBoss() {
  try {
    if (sessionStorage.getItem("stackade:boss") !== "on") return;
  } catch {
    return; // Storage is blocked.
  }
  document.title = "Operating budget - Spreadsheet";
  byId("favicon").href = "assets/icons/sheet.svg";
  document.documentElement.toggleAttribute("data-boss-loading", true);
}
