// Preloaded into a JavaScript simulator. Once the watcher has found the table of counts, this logs
// each random number with the square counted since the last: -1 for none, -2 for anything else.
"use strict";
const fs = require("fs");
const SQUARES = 40;
const DRAWS_PER_ASK = 1 << 14;
const MOST_ASKS = 8;
const MOST_DRAWS_PER_ROLL = 100;
const notes = process.env.MONOCHECK_NOTES;
const wanted = Number(process.env.MONOCHECK_DRAWS);
const original = Math.random;
const log = new Float64Array(2 * wanted);
const last = new Float64Array(SQUARES);
let [logged, draws, idle, asks] = [0, 0, 0, 0];
let table = null;
let isDone = false;

function countedSquare() {
  const { memory, bytes, view, address, stride, isDouble } = table;
  try {
    fs.readSync(memory, bytes, 0, bytes.length, address);
  } catch {
    return -2;
  }
  let square = -1;
  for (let at = 0; at < SQUARES; at++) {
    const now = (isDouble ? view.getFloat64(at * stride, true) : view.getInt32(at * stride, true)) || 0;
    if (now !== last[at]) square = square === -1 && now === last[at] + 1 ? at : -2;
    last[at] = now;
  }
  return square;
}

function finish() {
  if (!isDone) fs.writeFileSync(`${notes}.draws`, log.subarray(0, logged));
  isDone = true;
  if (Math.random === logging) Math.random = original;
}

// It waits for the answer, or a short game would be over before the table was found.
function askForTheTable() {
  fs.rmSync(`${notes}.place`, { force: true });
  fs.writeFileSync(`${notes}.waiting`, "");
  const nobody = new Int32Array(new SharedArrayBuffer(4));
  while (fs.existsSync(`${notes}.waiting`)) Atomics.wait(nobody, 0, 0, 2);
  if (!fs.existsSync(`${notes}.place`)) return;
  const [address, stride, isDouble] = fs.readFileSync(`${notes}.place`, "ascii").split(" ").map(Number);
  const bytes = new Uint8Array((SQUARES - 1) * stride + (isDouble ? 8 : 4));
  const memory = fs.openSync("/proc/self/mem");
  table = { memory, bytes, view: new DataView(bytes.buffer), address, stride, isDouble };
  logged = idle = 0;
  countedSquare();
}

function note(value) {
  if (table) {
    const square = countedSquare();
    idle = square < 0 ? idle + 1 : 0;
    if (square === -2 || idle > MOST_DRAWS_PER_ROLL) {
      table = null; // the collector has moved it, so the log starts again
      if (logged > wanted) finish();
      return;
    }
    log[logged++] = square;
    log[logged++] = value;
    if (logged === log.length) finish();
  } else if (++draws % DRAWS_PER_ASK === 0) {
    if (++asks > MOST_ASKS) finish();
    else askForTheTable();
  }
}

function logging() {
  const value = original();
  if (!isDone) note(value);
  return value;
}

Math.random = logging;
process.on("exit", finish);
