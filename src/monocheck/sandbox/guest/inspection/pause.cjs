// Preloaded into a copy of a JavaScript simulator. The watcher holds it while it reads this pipe.
"use strict";
const { readFileSync } = require("fs");
const pipe = process.env.MONOCHECK_PIPE;
const most = Number(process.env.MONOCHECK_PAUSES);
const visits = new Uint8Array(1 << 16);

globalThis.monocheck_pause = (site) => {
  if (visits[site] < most) visits[site]++, readFileSync(pipe);
};
