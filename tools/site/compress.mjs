// Put a .br and a .gz beside each file of the site, for hosts that serve precompressed files.
// Usage: node compress.mjs SITE CACHE. The best Brotli is slow, so each result is kept in CACHE.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";

const [site, cache] = process.argv.slice(2);
const ENCODERS = {
  br: (data) => promisify(zlib.brotliCompress)(data, { params: { [zlib.constants.BROTLI_PARAM_LGWIN]: 24 } }),
  gz: (data) => promisify(zlib.gzip)(data, { level: 9, memLevel: 9 }),
};

async function compress(file, suffix) {
  const data = fs.readFileSync(file);
  const kept = path.join(cache, `${createHash("sha256").update(data).digest("hex")}.${suffix}`);
  if (!fs.existsSync(kept)) {
    if (suffix === "br" && data.length > 5e6) console.warn("Compressing the runtime, which is slow but done once");
    fs.writeFileSync(`${kept}.part`, await ENCODERS[suffix](data));
    fs.renameSync(`${kept}.part`, kept);
  }
  fs.copyFileSync(kept, `${file}.${suffix}`);
}

fs.mkdirSync(cache, { recursive: true });
const names = fs.readdirSync(site, { recursive: true }).filter((name) => /\.(html|m?js|wasm|bin|txt)$/.test(name));
await Promise.all(names.flatMap((name) => Object.keys(ENCODERS).map((suffix) => compress(path.join(site, name), suffix))));
