/** `npm run test:scaffold`: does what a plugin author does, outside this repository. It needs the npm registry. */
import { execFileSync, execSync } from 'node:child_process';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prepare, root, say } from './prepare.mjs';

prepare();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'sequoia scaffold ')));
const env = { ...process.env, SEQUOIA_HOME: join(scratch, 'home') };
const sequoia = (...args) =>
  execFileSync(process.execPath, [join(root, 'dist/cli.cjs'), ...args], { env, encoding: 'utf8' });
// npm is a batch file on Windows, which only a shell can run.
const npm = (cwd, words) => execSync(`npm ${words}`, { cwd, env, stdio: ['ignore', 2, 2] });

try {
  let folder;
  for (const template of Object.keys(JSON.parse(readFileSync(join(root, 'dist/templates.json'), 'utf8')))) {
    say(`The ${template} template…`);
    const before = folder;
    folder = join(scratch, `my-${template}`);
    sequoia('plugin', 'new', folder, '--template', template);
    sequoia('plugin', 'check', folder);
    // They all need the same packages, so only the first has to fetch them.
    if (before) renameSync(join(before, 'node_modules'), join(folder, 'node_modules'));
    npm(folder, 'install --no-audit --no-fund --prefer-offline --loglevel=error');
    npm(folder, 'test');
    npm(folder, 'run typecheck');
  }

  say('Packing one with a dependency from the registry, and adding it…');
  npm(folder, 'install --no-audit --no-fund --loglevel=error --save-exact jsonc-parser@3.3.1');
  const main = join(folder, 'src/main.ts');
  writeFileSync(main, `import { parse } from 'jsonc-parser';\n${readFileSync(main, 'utf8')}\nparse('{}');\n`);
  sequoia('plugin', 'check', folder);
  npm(folder, 'pack --loglevel=error');
  const archive = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
  for (const source of [archive, folder]) {
    const { id } = JSON.parse(sequoia('plugin', 'add', source, '--replace', '--json'));
    const { status } = JSON.parse(sequoia('plugin', 'list', '--json')).find((one) => one.id === id);
    if (status !== 'ok') throw new Error(`${source} was added, but ${status}`);
  }
  say('Passed');
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
