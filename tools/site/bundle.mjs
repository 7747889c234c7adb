// Join a script and what it imports from node_modules into one classic script, on standard output.
// Usage: node bundle.mjs ENTRY
import fs from "node:fs";
import { buildSync } from "esbuild";

const { info } = JSON.parse(fs.readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
const { outputFiles } = buildSync({
  entryPoints: [process.argv[2]],
  bundle: true,
  minify: true,
  write: false,
  legalComments: "none", // The site's credits have every licence in full.
  external: ["node:*", "ws"], // Pyodide imports these only under Node.
  define: { LOCK_INFO: JSON.stringify(info), "import.meta.url": '"file:///"' },
  logLevel: "error",
});
process.stdout.write(outputFiles[0].contents);
