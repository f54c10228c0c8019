/** Installs with npm, far from this repository, and uses what was installed. It needs the npm registry. */
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { browserPath } from '../support/browser';
import { cleanUp, greetingOf, tempFolder } from '../support/host';
import { cutsOf, pictureAt, poll, windowReady } from '../support/window';

const root = fileURLToPath(new URL('../..', import.meta.url));
const GIT_URL = `"git+${pathToFileURL(root).href.replace(/\/$/, '')}"`;
const WINDOWS = process.platform === 'win32';

/** Without the tools that `npm run` puts within reach. */
const PATH = process.env.PATH.split(delimiter).filter((one) => !one.includes('node_modules'));

const running = [];
test.describe.configure({ timeout: 600_000 });
test.afterEach(async () => {
  await Promise.all(running.splice(0).map((stop) => stop()));
  await cleanUp();
});

/** An empty folder with a home of its own, and a shell there in which `sequoia` is what npm has put in `bin`. */
function terminal(bin: string) {
  const cwd = tempFolder();
  const env = {
    ...process.env,
    PATH: [join(cwd, bin), ...PATH].join(delimiter),
    NODE_PATH: undefined,
    ELECTRON_OVERRIDE_DIST_PATH: undefined,
    SEQUOIA_HOME: join(cwd, 'home'),
    SEQUOIA_BROWSER: browserPath(),
  };
  const run = (line: string) => execSync(line, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  return {
    cwd,
    run,
    install: (words: string) => run(`npm install ${words} --prefer-offline --no-audit --no-fund`),
    json: (line: string) => JSON.parse(run(`${line} --json`)),
    /** Resolves with the first line that it prints, and how to stop it. */
    async start(args: string[], more = {}) {
      const options = { cwd, env: { ...env, ...more } };
      // On Windows the command is a batch file, and ending that would leave the host running.
      const entry = join(
        cwd,
        bin.replace(/node_modules.*/, ''),
        'node_modules/sequoia-director/dist/cli.cjs',
      );
      const child = WINDOWS
        ? spawn(process.execPath, [entry, ...args], options)
        : spawn('sequoia', args, options);
      let stderr = '';
      child.stderr.on('data', (text) => {
        stderr += text;
      });
      const closed = once(child, 'close');
      const stop = () => {
        child.kill();
        return closed;
      };
      running.push(stop);
      const [line] = await Promise.race([
        once(createInterface(child.stdout), 'line'),
        closed.then(() => Promise.reject(new Error(stderr))),
      ]);
      return { line, stop };
    },
  };
}

/** Packs dist as it is, which other tests may be using, and checks what went in. */
function pack(into: string): string {
  const line = `npm pack --ignore-scripts --no-foreground-scripts --json --pack-destination "${into}"`;
  const [{ filename, files, size, unpackedSize }] = JSON.parse(
    execSync(line, { cwd: root, encoding: 'utf8' }),
  );
  const paths = files.map(({ path }) => path);
  expect(paths.filter((path) => !/^(dist|plugins)\//.test(path)).sort()).toEqual([
    'LICENSE',
    'README.md',
    'package.json',
  ]);
  expect(paths.filter((path) => /\.(test|spec|fixture)\.|\.(fbx|py|map)$/.test(path))).toEqual([]);
  expect(paths).toContain('dist/third-party-notices.txt');
  const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
  console.log(`${filename}: ${megabytes(size)}, or ${megabytes(unpackedSize)} in ${paths.length} files`);
  return filename;
}

async function useEverything({ cwd, run, json, start }: ReturnType<typeof terminal>, page: Page) {
  run('sequoia demo --out demo.sequoia');
  const { cuts } = json('sequoia cuts demo.sequoia');
  expect(cuts.length).toBeGreaterThan(10);

  await test.step('a plugin is made, checked and added', () => {
    run('sequoia plugin new glow');
    run('sequoia plugin check glow');
    expect(json('sequoia plugin add glow').id).toBe('glow');
  });

  await test.step('a spreadsheet goes out and comes in, through a library that a plugin bundles', () => {
    run('sequoia export demo.sequoia --out shots.csv');
    run('sequoia import shots.csv --out again.sequoia --rate 30');
    const shots = (list) => list.map((cut) => [cut.camera, cut.in]);
    expect(shots(json('sequoia cuts again.sequoia').cuts)).toEqual(shots(cuts));
  });

  await test.step('two frames are rendered', () => {
    run('sequoia render demo.sequoia --out two.mp4 --from 40s --to 1202f --size 160x90');
    const video = readFileSync(join(cwd, 'two.mp4'));
    // The first table of sample sizes is the pictures', and has their count in its third word.
    expect(video.readUInt32BE(video.lastIndexOf('stsz', video.lastIndexOf('soun')) + 12)).toBe(2);
  });

  await test.step('the window draws the show, and every plugin runs', async () => {
    const { line, stop } = await start(['serve', 'demo.sequoia', '--port', '0', '--json']);
    const host = JSON.parse(line);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
    await page.goto(`${host.url}/#token=${host.token}`);
    await windowReady(page);
    expect(await cutsOf(page)).toEqual(cuts);
    expect(new Set(await pictureAt(page, 1200)).size).toBeGreaterThan(20);
    const { plugins } = await greetingOf(host);
    expect(Object.fromEntries(plugins.map(({ id, status }) => [id, status]))).toEqual(
      Object.fromEntries([...readdirSync(join(root, 'plugins')), 'glow'].map((id) => [id, 'ok'])),
    );
    expect(faults).toEqual([]);
    await page.close();
    await stop();
  });

  await test.step('with no command, it opens a browser at the app', async (step) => {
    step.skip(WINDOWS, 'The stand-in for the browser is a shell script');
    const [browser, given] = [join(cwd, 'browser'), join(cwd, 'browser.args')];
    writeFileSync(browser, '#!/bin/sh\necho "$@" > "$0.args"\n', { mode: 0o755 });
    const { line } = await start(['demo.sequoia'], { SEQUOIA_BROWSER: browser, DISPLAY: 'unused' });
    const [address] = /http:\S+/.exec(line);
    await poll(() => (existsSync(given) ? readFileSync(given, 'utf8') : '')).toContain(`--app=${address} `);
    expect(await (await fetch(address)).text()).toContain('<title>Sequoia');
  });
}

test('from the tarball, with no install script run', async ({ page }) => {
  const here = terminal('node_modules/.bin');
  // Or npm would install into the nearest folder above that has one.
  writeFileSync(join(here.cwd, 'package.json'), '{}');
  here.install(`./${pack(here.cwd)} --ignore-scripts`);
  expect(existsSync(join(here.cwd, 'node_modules/three'))).toBe(false);
  await useEverything(here, page);
});

test('from a git URL, which builds the last commit', async ({ page }) => {
  const here = terminal('node_modules/.bin');
  writeFileSync(join(here.cwd, 'package.json'), '{}');
  here.install(GIT_URL);
  await useEverything(here, page);
});

test('globally, by the way that it advises when given a git URL', async ({ page }) => {
  const here = terminal(WINDOWS ? 'prefix' : 'prefix/bin');
  expect(() => here.install(`--global --prefix prefix ${GIT_URL}`)).toThrow('Run `npm pack URL`');
  const file = here.run(`npm pack ${GIT_URL} --prefer-offline`).trim().split('\n').at(-1);
  here.install(`--global --prefix prefix ./${file}`);
  await useEverything(here, page);
});
