/**
 * Gets a clone ready to run. This file, and those that import it before anything is installed, keep to
 * syntax that Node 12 reads, so that an old Node is told that it is old.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Holds the `fingerprints` that dist was built from. */
export const stampFile = join(root, 'dist/.built-from');

/** The app, without its plugins. */
const SOURCES = [
  'sdk',
  'electron',
  'renderer',
  'scripts',
  'templates',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

/** On stderr, so that `--json` keeps stdout to itself. */
export function say(text) {
  process.stderr.write(`sequoia: ${text}\n`);
}

function exitIfFailed({ status, error }, what) {
  if (status === 0) return;
  say(`${what} failed${error ? `: ${error.message}` : ''}`);
  process.exit(status || 1);
}

/** Runs a script of the project or of a package, and exits if it fails. */
export function runNode(what, script, args = [], stdio = 'inherit') {
  exitIfFailed(spawnSync(process.execPath, [join(root, script), ...args], { cwd: root, stdio }), what);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  // Vite needs require() of ES modules, which 21 and the first releases of 22 lack.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  const needed = major > 20 ? '22.12' : '20.19';
  say(`This needs Node ${needed} or later, and you have ${process.versions.node}. See https://nodejs.org`);
  process.exit(1);
}

/** Compares the lock file with npm's record of what it put in node_modules. */
function isInstalled() {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;
  const present = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(([path, wanted]) =>
    present[path] ? present[path].version === wanted.version : path === '' || wanted.optional,
  );
}

export function install() {
  checkNode();
  if (isInstalled()) return;
  say('Installing packages (npm ci)…');
  // The switches of an npm that runs this one, such as those of `npm pack --dry-run`, are inherited.
  const command = 'npm ci --include=dev --no-global --no-dry-run --no-audit --no-fund --loglevel=error';
  // npm is a batch file on Windows, which only a shell can run.
  exitIfFailed(spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }), 'Installing');
}

function fingerprintOf(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const stats = statSync(join(root, path));
    if (!stats.isDirectory()) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
    else
      for (const name of readdirSync(join(root, path)).sort())
        if (isSource(path, name)) add(join(path, name));
  };
  paths.forEach(add);
  return hash.digest('hex');
}

export const fingerprints = () => `${fingerprintOf(SOURCES)}\n${fingerprintOf(['plugins'])}\n`;

/** A template's tests are part of what is built. */
function isSource(folder, name) {
  if (/^\.|^node_modules$/.test(name)) return false;
  return folder.startsWith('templates') || !/\.(test|fixture)\.tsx?$/.test(name);
}

/**
 * In a clone, the host compiles any built-in plugin that has changed since the build. A copy that is `shipped` can't,
 * because it lacks the libraries that they bundle.
 */
export function isBuilt({ shipped = false } = {}) {
  if (!existsSync(stampFile)) return false;
  const stamp = readFileSync(stampFile, 'utf8');
  return stamp.includes(fingerprintOf(SOURCES)) && (!shipped || stamp.includes(fingerprintOf(['plugins'])));
}

/** Installs and builds whatever is missing or stale. */
export function prepare(purpose) {
  install();
  if (isBuilt(purpose)) return;
  say('Building…');
  runNode('Building', 'scripts/build.mjs', [], ['ignore', 2, 2]);
}
