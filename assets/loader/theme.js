import { host } from "./embed.js";

/** The home screen is painted before Python can read the settings. */
export function applyTheme() {
  const root = document.documentElement.dataset;
  root.theme = host.theme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  try {
    const { value } = JSON.parse(localStorage.getItem("stackade:setting:theme"));
    if (value === "light" || value === "dark") root.theme = value;
  } catch {
    // Nothing saved, or storage is blocked: follow the system.
  }
}
