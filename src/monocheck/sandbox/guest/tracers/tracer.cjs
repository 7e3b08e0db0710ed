// What an instrumented JavaScript program calls. The trace's format is in instrumentation/trace.py.
"use strict";
const { writeSync } = require("fs");

const MOST_CHARACTERS = 4096, MOST_HITS = 128, MOST_MEMBERS = 64;
let counts, firsts, operands;

function json(value, depth = 0) {
  switch (typeof value) {
    case "number": return Number.isFinite(value) ? String(value) : "null";
    case "bigint": case "boolean": return String(value);
    case "string": return JSON.stringify(value.slice(0, MOST_CHARACTERS));
  }
  if (value instanceof Uint8Array) return json(Buffer.from(value).toString("latin1"));
  const isKeyed = value instanceof Map || value instanceof Set;
  const members = isKeyed ? [...value.keys()] : Array.isArray(value) ? value : null;
  if (members && depth < 2) return `[${members.slice(0, MOST_MEMBERS).map((each) => json(each, depth + 1))}]`;
  return value?.constructor === Object && !depth ? json(Object.keys(value)) : "null";
}

function report() {
  const lines = [...operands].map(([site, log]) => `${site} [${log.pairs}]\n`);
  const data = Buffer.from(`\n<trace>\n[${[...counts]}]\n${lines.join("")}</trace>\n`);
  for (let sent = 0; sent < data.length; ) {
    try {
      sent += writeSync(1, data, sent);
    } catch (error) {
      if (error.code !== "EAGAIN") return;
    }
  }
}

function reset() {
  [counts, firsts, operands] = [new Map(), new Map(), new Map()];
}
reset();

globalThis.monocheckTracer = {
  start() {
    reset();
    process.on("exit", report);
  },
  branch(number, value) {
    const taken = value ? number + 1 : number;
    counts.set(taken, (counts.get(taken) ?? 0) + 1);
    return value;
  },
  first(site, value) {
    firsts.set(site, value);
    return value;
  },
  second(site, value) {
    let log = operands.get(site);
    if (!log) operands.set(site, (log = { pairs: [], size: 0 }));
    if (log.pairs.length < MOST_HITS && log.size < MOST_CHARACTERS) {
      const pair = `${json(firsts.get(site) ?? 0)},${json(value)}`;
      log.pairs.push(pair);
      log.size += pair.length;
    }
    return value;
  },
};
