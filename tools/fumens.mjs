// Random fumens with the reference reader's answers, as JSON on standard output.
//
//     npm install --no-save tetris-fumen@1.1.3
//     node tools/fumens.mjs 120 > tests/data/fumens.json
//
// Each has its `text`, and for each page the `rows` (top first), the `comment`, the `piece` and
// whether it `locks`. `FUMENS=file pytest tests/blockfall/coach/test_fumen.py` checks a larger set.
import { decoder, encoder, Field } from "tetris-fumen";

let state = Number(process.argv[3] ?? 1);
const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
const pick = (items) => items[below(items.length)];
const some = (count, make) => Array.from({ length: count }, make);
const KINDS = "IJLOSTZ";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const row = () => {
  const marks = pick(["X", "XXXXXXXX_", "___X", `____X${KINDS}`]);
  return some(10, () => pick(marks)).join("");
};
const quiz = (kinds) =>
  `#Q=[${pick(["", pick(kinds)])}](${pick(kinds)})${some(below(5), () => pick(kinds)).join("")}`;

function page(index, kinds) {
  const made = { flags: { lock: below(6) > 0, rise: !below(6), mirror: !below(6) } };
  if (!index || !below(5)) made.field = Field.create(some(below(4), row).join(""), row());
  if (below(6)) {
    const rotation = pick(["spawn", "right", "reverse", "left"]);
    made.operation = { type: pick(kinds), rotation, x: 1 + below(8), y: 1 + below(3) };
  }
  if (!index || !below(8)) {
    const quizzes = [quiz(kinds), `${quiz(kinds)};${quiz(kinds)}`, `${quiz(kinds)};well done`];
    made.comment = pick(["", "開幕 100%", ...quizzes, ...quizzes]);
  }
  return made;
}

// The reference writes only version 115, so these are pages of 110 with a piece and no field.
function old() {
  const spell = (number, length) => some(length, (_, at) => DIGITS[(number >> (6 * at)) & 63]).join("");
  const action = () => 1 + below(7) + 8 * (below(4) + 4 * (150 + below(70) + 220 * below(4)));
  const pages = some(1 + below(6), () => spell(action(), 3));
  return `v110@${spell(8 * 220 + 219, 2)}${spell(pages.length - 1, 1)}${pages.join("")}`;
}

function fumen() {
  if (!below(10)) return old();
  const kinds = some(1 + below(4), () => pick(KINDS));
  return encoder.encode(some(1 + below(8), (_, index) => page(index, kinds)));
}

const cases = some(Number(process.argv[2]), fumen).map((text) => ({
  text,
  pages: decoder.decode(text).map((read) => ({
    rows: read.field.str({ garbage: false, separator: " " }),
    comment: read.comment,
    piece: read.operation?.type ?? "",
    locks: read.flags.lock,
  })),
}));
console.log(`[\n${cases.map((one) => JSON.stringify(one)).join(",\n")}\n]`);
