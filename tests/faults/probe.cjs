/**
 * Preloaded into a host, and so into its device workers. It speaks through files in the folder that `SEQUOIA_PROBE`
 * names: `Date` is off by the milliseconds in `shift`, and a file `host.ask` or `PLUGIN.ask` becomes `….answer`,
 * with the memory of that thread.
 */
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { runInNewContext } = require('node:vm');
const { isMainThread, workerData } = require('node:worker_threads');

const file = (name) => join(process.env.SEQUOIA_PROBE, name);
const [shiftFile, realNow] = [file('shift'), Date.now];

Date.now = () => realNow() + Number(readFileSync(shiftFile, 'utf8'));
globalThis.Date = new Proxy(Date, {
  construct: (target, args, made) => Reflect.construct(target, args.length ? args : [Date.now()], made),
});

const name = isMainThread ? !process.send && 'host' : workerData?.plugin;
let collect;

function answer() {
  const ask = file(`${name}.ask`);
  if (!existsSync(ask)) return;
  setFlagsFromString('--expose-gc');
  collect ??= runInNewContext('gc');
  collect();
  // Buffers are given back a collection later.
  collect();
  const handles = process.getActiveResourcesInfo().length;
  writeFileSync(ask, JSON.stringify({ ...process.memoryUsage(), handles, pid: process.pid }));
  renameSync(ask, file(`${name}.answer`));
}

if (name) setInterval(answer, 50).unref();
