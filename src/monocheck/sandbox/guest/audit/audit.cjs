// Notes each call into Node's zlib module, which CompressionStream also goes through.
"use strict";
const { appendFileSync } = require("fs");
const zlib = require("zlib");
const notes = process.env.MONOCHECK_NOTES;

for (const [name, original] of Object.entries(zlib)) {
  if (typeof original !== "function" || name === "crc32") continue;
  const note = () => appendFileSync(notes, `called: zlib.${name}\n`);
  const value = new Proxy(original, {
    apply: (...call) => (note(), Reflect.apply(...call)),
    construct: (...call) => (note(), Reflect.construct(...call)),
  });
  Reflect.defineProperty(zlib, name, { value });
}
require("module").syncBuiltinESMExports();
