/** Builds what plugin authors get: `@sequoia/sdk` as a package, its types for editors, and the templates. */
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { create } from 'tar';
import { ENTRIES, libraryDeclarations, sdkDeclarations } from './declarations.mjs';
import { root } from './prepare.mjs';

const out = join(root, 'dist/sdk');
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** The libraries have the versions that the app supplies, so a plugin's tests run what the app will. */
function packageManifest() {
  const { devDependencies } = readJson('package.json');
  const pinned = (...names) => Object.fromEntries(names.map((name) => [name, devDependencies[name]]));
  const exports = ENTRIES.map(({ subpath, module }) => [
    subpath,
    { types: `./${module}.d.ts`, default: `./${module}.js` },
  ]);
  return {
    ...readJson('sdk/package.json'),
    types: './index.d.ts',
    exports: { ...Object.fromEntries(exports), './package.json': './package.json' },
    dependencies: pinned('@types/node', '@types/react', '@types/three', 'immer', 'react', 'three', 'zod'),
  };
}

export async function buildSdk() {
  rmSync(out, { recursive: true, force: true });
  const [declarations] = await Promise.all([
    sdkDeclarations(),
    build({
      absWorkingDir: root,
      entryPoints: Object.fromEntries(ENTRIES.map(({ module }) => [module, `sdk/src/${module}.ts`])),
      outdir: out,
      bundle: true,
      splitting: true,
      packages: 'external',
      format: 'esm',
      target: 'node18',
      logLevel: 'warning',
    }),
  ]);
  const typed = new Map(declarations).set('package.json', `${JSON.stringify(packageManifest(), null, 2)}\n`);
  for (const [path, text] of typed) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), text);
  }
  cpSync(join(root, 'sdk/README.md'), join(out, 'README.md'));
  cpSync(join(root, 'LICENSE'), join(out, 'LICENSE'));
  const packing = { cwd: out, prefix: 'package', gzip: true, portable: true, mtime: new Date(499162500000) };
  await create({ ...packing, file: join(root, 'dist/sdk.tgz') }, readdirSync(out).sort());

  const types = [
    ...[...typed].map(([path, text]) => [`node_modules/@sequoia/sdk/${path}`, text]),
    ...[...libraryDeclarations()].map(([path, text]) => [`node_modules/${path}`, text]),
  ];
  writeFileSync(join(root, 'dist/sdk-types.json'), JSON.stringify(Object.fromEntries(types)));

  // As one file, because packagers leave out READMEs and tests.
  const templates = readdirSync(join(root, 'templates'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const folder = join(root, 'templates', name);
      const sources = readdirSync(join(folder, 'src')).filter((file) => !file.startsWith('.'));
      const paths = ['README.md', ...sources.map((file) => `src/${file}`)];
      return [
        name,
        Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')])),
      ];
    });
  writeFileSync(join(root, 'dist/templates.json'), JSON.stringify(Object.fromEntries(templates)));
}
