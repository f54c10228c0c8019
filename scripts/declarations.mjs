/** The SDK's declarations, and those of the libraries that a plugin sees through it. */
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';
import { root } from './prepare.mjs';

const read = (path) => readFileSync(path, 'utf8');

/** The public entries: each one's subpath, such as `./view`, and its module under sdk/src, such as `view/index`. */
export const ENTRIES = Object.entries(JSON.parse(read(join(root, 'sdk/package.json'))).exports).map(
  ([subpath, source]) => ({ subpath, module: source.replace(/^\.\/src\/|\.ts$/g, '') }),
);

const RELATIVE_IMPORT = /(\b(?:from|import)\s*\(?['"])(\.[^'"]*)(['"])/g;
const REFERENCE = /(<reference path=")([^"]+)(")/g;

/** The declaration file that an import means. Paths have forward slashes. */
function declarationOf(folder, importer, specifier) {
  const path = posix.join(posix.dirname(importer), specifier).replace(/\.js$|\.d\.ts$/, '');
  return [`${path}.d.ts`, posix.join(path, 'index.d.ts')].find((one) => existsSync(join(folder, one)));
}

/** The text of some declaration files in a folder, and of all that they import from it. */
function reachable(folder, entries) {
  const files = new Map();
  const add = (path) => {
    if (!path || files.has(path)) return;
    const text = read(join(folder, path));
    files.set(path, text);
    for (const [, , specifier] of [...text.matchAll(RELATIVE_IMPORT), ...text.matchAll(REFERENCE)])
      add(declarationOf(folder, path, specifier));
  };
  entries.forEach(add);
  return files;
}

/** By path under sdk/src, without `@internal` members. Imports name whole files, as Node's resolution wants. */
export async function sdkDeclarations() {
  const out = mkdtempSync(join(tmpdir(), 'sequoia-declarations-'));
  try {
    await promisify(execFile)(process.execPath, [
      join(root, 'node_modules/typescript/bin/tsc'),
      ...'--ignoreConfig --declaration --emitDeclarationOnly --stripInternal --noCheck --strict'.split(' '),
      ...'--module preserve --target es2023 --newLine lf'.split(' '),
      ...['--rootDir', join(root, 'sdk/src'), '--outDir', out],
      ...ENTRIES.map(({ module }) => join(root, 'sdk/src', `${module}.ts`)),
    ]).catch((error) => {
      throw new Error(`The SDK's declarations could not be made:\n${error.stdout || error.message}`);
    });
    const files = reachable(
      out,
      ENTRIES.map(({ module }) => `${module}.d.ts`),
    );
    for (const [path, text] of files) {
      const whole = (all, before, specifier, after) => {
        const target = declarationOf(out, path, specifier);
        if (!target) return all;
        const relative = posix.relative(posix.dirname(path), target).replace(/\.d\.ts$/, '.js');
        return `${before}${relative.startsWith('.') ? '' : './'}${relative}${after}`;
      };
      files.set(path, text.replace(RELATIVE_IMPORT, whole));
    }
    return files;
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

const LIBRARIES = {
  zod: ['index.d.ts'],
  '@types/three': ['index.d.ts'],
  '@types/webxr': ['index.d.ts'],
  '@types/react': ['index.d.ts', 'jsx-runtime.d.ts'],
  csstype: ['index.d.ts'],
  '@types/node': ['index.d.ts'],
  'undici-types': ['index.d.ts'],
};

/** By path under node_modules. Each package is laid out so that every kind of module resolution finds it. */
export function libraryDeclarations() {
  const files = new Map();
  for (const [name, entries] of Object.entries(LIBRARIES)) {
    const folder = join(root, 'node_modules', name);
    const { version } = JSON.parse(read(join(folder, 'package.json')));
    files.set(`${name}/package.json`, JSON.stringify({ name, version, types: 'index.d.ts' }));
    for (const [path, text] of reachable(folder, entries)) files.set(`${name}/${path}`, text);
  }
  return files;
}
