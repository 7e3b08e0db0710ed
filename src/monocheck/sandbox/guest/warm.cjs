// Runs a JavaScript program again and again in one Node process, once per request (see wire.py).
"use strict";
const { closeSync, fstatSync, openSync, readFileSync, readSync, unlinkSync, writeSync } = require("fs");
const { Console } = require("console");
const { createRequire, syncBuiltinESMExports } = require("module");
const { dirname } = require("path");
const { Readable, Writable } = require("stream");
const { compileFunction } = require("vm");

const REQUESTS = 3, REPLIES = 4, REPLY_BYTES = 40;
const EXITED = Symbol("process.exit");
const path = process.argv[2];
const reallyExit = process.reallyExit.bind(process);
const stderr = process.stderr;

let script = null;
try {
  const source = readFileSync(path, "utf8").replace(/^\uFEFF/, "").replace(/^#!/, "//");
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  if (!path.endsWith(".mjs")) script = compileFunction(source, names, { filename: path });
} catch {
  // Not CommonJS, so it is imported as a module below.
}

let output, result, runs = 0;
const streams = {};

function lazily(owner, name, make) {
  const get = () => (streams[name] ??= make());
  Object.defineProperty(owner, name, { configurable: true, get, set: (value) => (streams[name] = value) });
}
lazily(process, "stdin", () => Object.assign(new Readable({
  read() {
    const data = readFileSync(0);
    this.push(data.length ? data : null);
  },
}), { fd: 0 }));
lazily(process, "stdout", () => Object.assign(new Writable({
  write(chunk, _encoding, done) {
    writeSync(1, chunk);
    done();
  },
}), { fd: 1 }));
lazily(globalThis, "console", () => new Console(process.stdout, stderr));
const globals = new Map(Reflect.ownKeys(globalThis).map((key) => [key, Object.getOwnPropertyDescriptor(globalThis, key)]));

function take(length) {
  const data = Buffer.alloc(length);
  for (let got = 0; got < length; ) got += readSync(REQUESTS, data, got, length - got) || reallyExit(0);
  return data;
}

function reply(stdout, status) {
  const header = Buffer.alloc(REPLY_BYTES);
  header.writeInt32LE(status, 0);
  header.writeUInt32LE(stdout.length, 8);
  writeSync(REPLIES, Buffer.concat([header, stdout]));
}

// Node has no dup2, but a file opens on the lowest free descriptor.
function replace(descriptor, flags, data) {
  try {
    closeSync(descriptor);
  } catch {
    // The program closed it.
  }
  if (openSync(".stream", flags) !== descriptor) reallyExit(1);
  const second = openSync(".stream", "r+");
  unlinkSync(".stream");
  if (data) writeSync(second, data);
  return second;
}

// What the program prints after this moment, a real process would not have lived to print.
function finish(status) {
  if (result) return;
  result = { status };
  try {
    for (const listener of process.listeners("exit")) listener(status);
  } finally {
    result.stdout = Buffer.alloc(fstatSync(output).size);
    readSync(output, result.stdout, 0, result.stdout.length, 0);
  }
}

// Golfers leave out `let`, and reuse names such as `escape`.
function restoreGlobals() {
  for (const key of Reflect.ownKeys(globalThis)) {
    const saved = globals.get(key);
    if (!saved) Reflect.deleteProperty(globalThis, key); // Node adds some that cannot go
    else if (saved.writable && !Object.is(globalThis[key], saved.value)) globalThis[key] = saved.value;
  }
  for (const name in streams) streams[name] = undefined;
  process.removeAllListeners("exit");
  process.exitCode = undefined;
}

function start() {
  const header = take(8);
  const args = take(header.readUInt32LE(0)).toString().split("\0").slice(0, -1);
  closeSync(replace(0, "w+", take(header.readUInt32LE(4))));
  output = replace(1, "a");
  result = null;
  process.argv = [process.execPath, path, ...args];
  if (!script) {
    syncBuiltinESMExports(); // or `import { stdin } from "process"` would give the first run's
    return import(`${path}?${runs++}`);
  }
  const module = { exports: {}, filename: path };
  const load = Object.assign(createRequire(path), { main: module });
  for (const loaded in load.cache) delete load.cache[loaded];
  script.call(module.exports, module.exports, load, module, path, dirname(path));
}

process.exit = (status) => {
  finish(Number(status ?? process.exitCode ?? 0));
  throw EXITED;
};
process.on("uncaughtException", () => finish(1));
// The event loop has run dry, which is where a real process would end.
process.on("beforeExit", () => {
  finish(Number(process.exitCode ?? 0));
  closeSync(output);
  restoreGlobals();
  reply(result.stdout, result.status);
  setImmediate(start);
});
reply(Buffer.alloc(0), 0);
setImmediate(start);
