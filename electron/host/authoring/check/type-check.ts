import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { ENTRIES } from '@sequoia/sdk/internal';
import type { Manifest } from '../../plugins/manifest';
import { authorFiles } from '../author-files';
import { COMPILER_OPTIONS } from '../compiler-options';
import type { Finding } from './finding';

const PATIENCE_MS = 120_000;
const DIAGNOSTIC = /^(?:(.+?)\((\d+),(\d+)\): )?error TS(\d+): (.*(?:\r?\n .*)*)/gm;
/** A module that has no declarations. It works all the same. */
const UNTYPED_MODULE = '7016';
const MISSING_MODULE = '2307';
const DEFINERS = { main: 'definePlugin', view: 'defineView', device: 'defineDevice' } as const;

/** What the app supplies, whatever versions the plugin has installed, by its path under node_modules. */
const SUPPLIED = {
  '@sequoia/sdk': '@sequoia/sdk/index.d.ts',
  '@sequoia/sdk/*': '@sequoia/sdk/*/index.d.ts',
  zod: 'zod/index.d.ts',
  three: '@types/three/index.d.ts',
  react: '@types/react/index.d.ts',
  'react/jsx-runtime': '@types/react/jsx-runtime.d.ts',
};

/** Lays out a project in `scratch`. `others` is the main entry of each plugin it may import, by package name. */
function writeProject(
  scratch: string,
  folder: string,
  manifest: Manifest,
  others: Record<string, string>,
): void {
  const files: Record<string, string> = JSON.parse(readFileSync(authorFiles.types, 'utf8'));
  const entries = ENTRIES.filter((entry) => manifest.sequoia[entry]);
  for (const entry of entries) {
    const path = JSON.stringify(resolve(folder, manifest.sequoia[entry] ?? '').replaceAll(sep, '/'));
    files[`${entry}.ts`] = `import entry from ${path};\nentry satisfies { setup: unknown };\n`;
  }
  const paths = [
    ...Object.entries(SUPPLIED).map(([name, path]) => [name, [`./node_modules/${path}`]]),
    ...Object.entries(others).map(([name, path]) => [name, [path]]),
  ];
  files['tsconfig.json'] = JSON.stringify({
    compilerOptions: {
      ...COMPILER_OPTIONS,
      allowJs: true,
      typeRoots: ['./node_modules/@types'],
      paths: Object.fromEntries(paths),
    },
    files: entries.map((entry) => `${entry}.ts`),
    include: [join(folder, '**/*.d.ts').replaceAll(sep, '/')],
  });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), text);
  }
}

/** What the compiler prints. It is a program of its own, which only the command line has. */
async function compile(project: string): Promise<string> {
  const tsc = join(dirname(createRequire(__filename).resolve('typescript/package.json')), 'bin/tsc');
  try {
    const options = { cwd: project, timeout: PATIENCE_MS, maxBuffer: 2 ** 26 };
    await promisify(execFile)(process.execPath, [tsc, '--project', '.', '--pretty', 'false'], options);
    return '';
  } catch (error) {
    const { stdout = '', killed } = error as { stdout?: string; killed?: boolean };
    if (killed) throw new Error(`Type-checking took more than ${PATIENCE_MS / 1000} s`);
    if (!stdout.includes('error TS')) throw error;
    return stdout;
  }
}

/** Type-checks a plugin's entries and what they import, against the types that the studio has. */
export async function typeCheck(
  folder: string,
  manifest: Manifest,
  others: Record<string, string>,
): Promise<Finding[]> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'sequoia-check-')));
  try {
    writeProject(scratch, folder, manifest, others);
    return [...(await compile(scratch)).matchAll(DIAGNOSTIC)].flatMap((match): Finding | [] => {
      const [, path, line, column, code, text = ''] = match;
      const message = text.replace(/\s*\n\s*/g, ' ');
      if (!path) return { level: 'error', message };
      const entry = ENTRIES.find((one) => path === `${one}.ts`);
      if (entry) {
        // That the file itself is missing is told when it is compiled.
        if (code === MISSING_MODULE) return [];
        const place = { file: manifest.sequoia[entry] ?? '', line: 1, column: 1 };
        return { level: 'error', message: `it must end in "export default ${DEFINERS[entry]}(…)"`, place };
      }
      const file = relative(folder, resolve(scratch, path)).replaceAll(sep, '/');
      const isOutside = file.startsWith('../') || isAbsolute(file);
      // Libraries and other plugins answer for themselves.
      if (file.includes('node_modules/') || (isOutside && Object.keys(others).length > 0)) return [];
      const place = { file, line: Number(line), column: Number(column) };
      return { level: code === UNTYPED_MODULE ? 'warning' : 'error', message, place };
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
