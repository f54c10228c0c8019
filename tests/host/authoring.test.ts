import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { create, Header } from 'tar';
import { afterAll, describe, expect, it } from 'vitest';
import { installPlugin } from '../../electron/host/authoring/install';
import { Home } from '../../electron/host/home';
import { CLI, cleanUp, tempFolder } from '../support/host';
import { FOGGER, plugin } from '../support/plugins';

afterAll(cleanUp);

/** `sequoia plugin … --json`. npm is kept off the network, and has an empty cache. */
function tool(home, ...args) {
  const npm = {
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
    npm_config_cache: join(home, 'npm'),
  };
  const env = { ...process.env, ...npm, SEQUOIA_HOME: home };
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, 'plugin', ...args, '--json'], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, json: stdout ? JSON.parse(stdout) : undefined, stderr }),
    ),
  );
}

function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

const manifest = (id, more = {}, fields = {}) => ({
  name: id,
  version: '1.0.0',
  sequoia: { id, sdk: '^0.1.0', main: 'main.ts', ...fields },
  ...more,
});
const source = (id, main, files = {}) =>
  write(join(tempFolder(), id), { 'package.json': manifest(id), 'main.ts': main, ...files });

function pack(folder) {
  const file = join(tempFolder(), 'packed.tgz');
  create({ sync: true, gzip: true, cwd: folder, prefix: 'package', file }, readdirSync(folder));
  return file;
}

const installed = (home) => (existsSync(join(home, 'plugins')) ? readdirSync(join(home, 'plugins')) : []);
const listed = async (home) =>
  Object.fromEntries((await tool(home, 'list')).json.map((one) => [one.id, one]));
const refusal = (cause) => ({
  code: 1,
  json: undefined,
  stderr: expect.stringMatching(new RegExp(`^sequoia: .*${cause}.*\n$`)),
});

describe('a scaffold', () => {
  it('is made, checked, installed, replaced from an archive and removed, with nothing lost', async () => {
    const [home, folder] = [tempFolder(), join(tempFolder(), 'glow')];
    expect((await tool(home, 'new', folder)).json).toEqual({ id: 'glow', folder, template: 'value' });
    expect(readFileSync(join(folder, 'README.md'), 'utf8')).toContain('# Glow');
    const { devDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    expect(existsSync(join(folder, devDependencies['@sequoia/sdk'].replace('file:', '')))).toBe(true);
    expect(await tool(home, 'check', folder)).toEqual({
      code: 0,
      json: { id: 'glow', errors: [], warnings: [] },
      stderr: '',
    });

    expect((await tool(home, 'add', folder)).stderr).toContain('runs with your rights');
    expect((await listed(home)).glow).toMatchObject({
      status: 'ok',
      tracks: ['glow.levels'],
      takes: ['glow.pass'],
    });

    write(join(home, 'plugins/glow'), { 'notes.txt': 'mine' });
    const archive = pack(folder);
    expect(await tool(home, 'add', archive)).toEqual(refusal('already installed.*--replace'));
    const { backup } = (await tool(home, 'add', archive, '--replace')).json;
    expect(readFileSync(join(backup, 'notes.txt'), 'utf8')).toBe('mine');
    expect(readdirSync(join(home, 'plugins/glow'))).toEqual(readdirSync(folder));

    expect(readdirSync((await tool(home, 'remove', 'glow')).json.backup)).toEqual(readdirSync(folder));
    expect(installed(home)).toEqual([]);
  });

  // `npm run test:scaffold` also checks each one, and runs its tests as an author would.
  it('of each template loads, also beside another of its kind', async () => {
    const home = tempFolder();
    const ids = ['a-cues', 'b-cues', 'a-recorder', 'b-recorder', 'a-stage', 'a-device'];
    await Promise.all(
      ids.map((id) => tool(home, 'new', join(home, 'plugins', id), '--template', id.slice(2))),
    );
    const list = await listed(home);
    expect(ids.map((id) => list[id].status)).toEqual(ids.map(() => 'ok'));
  });

  it('is refused a bad id, a built-in one, or a folder that has files', async () => {
    const home = tempFolder();
    expect(await tool(home, 'new', join(home, 'My Fog'))).toEqual(refusal("can't be a plugin's id"));
    expect(await tool(home, 'new', join(home, 'audio'))).toEqual(refusal('built-in'));
    expect(await tool(home, 'new', write(join(home, 'fog'), { 'README.md': 'mine' }))).toEqual(
      refusal('not empty'),
    );
    expect(readdirSync(home, { recursive: true })).toEqual(['fog', join('fog', 'README.md')]);
  });
});

describe('the check', () => {
  /** Each line of a setup, and what is to be said of it. */
  const LINES = [
    ["const binding = builder.registerBinding('lamp', { restState: () => ({ level: 0 }) });"],
    [
      "const section = builder.registerSection('hold', { model: z.object({ level: z.number().min(0).max(1).default(0) }) });",
    ],
    [
      "builder.registerSection('bare', { model: z.object({ heat: z.number() }) });",
      /bad\.bare has no default for "heat"/,
    ],
    [
      "builder.registerSection('liar', { model: z.object({ heat: z.number().min(1).default(0) }) });",
      /bad\.liar has a default that it refuses.*heat/,
    ],
    ["builder.registerSection('file', { model: z.object({ media: z.string().meta({ format: 'file' }) }) });"],
    ["builder.registerSection('song', { model: z.object({ song: z.string().meta({ format: 'song' }) }) });"],
    ["builder.registerSection('old', { migrations: [(data) => data, () => {"],
    ["  throw new Error('rusty'); }] });", /migration 2 of bad\.old throws: rusty/],
    [
      "builder.registerSection('unfit', { model: section.model, migrations: [() => ({ level: 'high' })] });",
      /bad\.unfit, migrated from version 1, doesn't fit.*level/,
    ],
    [
      "builder.registerSection('renamed', { model: section.model, migrations: [(old) => ({ level: Number(old.percent) / 100 })] });",
    ],
    [
      "builder.registerTrack('smooth', { binding, section, createTemplate: () => { let last = 0;",
      /bad\.smooth: at [\d.]+ s, state\.level is [\d.]+ by play but [\d.]+ by a seek/,
    ],
    [
      '  return template<{ level: number }, { level: number }>((state, [one]) => { last += (one.data.level - last) / 4; state.level = last; })(); } });',
    ],
    [
      "builder.registerTrack('signed', { binding, section, createTemplate: () => { let out = { level: 0 };",
      /bad\.signed: .* in reverse/,
    ],
    [
      '  return { initTemplate({ state }) { out = state; }, setTemplateSource() {}, evaluate(from, to) { out.level = to < from ? 1 : 0; } }; } });',
    ],
    [
      "let steps = 0; builder.registerSharedTrack('roving', { section, fits: (state: object): state is { visible: boolean } => 'visible' in state,",
      /bad\.roving: .* state\.visible is/,
    ],
    ['  createTemplate: template((state) => { state.visible = steps++ % 5 > 0; }) });'],
    ["builder.registerTrack('crowd', { binding, section, createTemplate: template((_, all) => {"],
    ["  if (all.length > 1) throw new Error('too many'); }) });", /bad\.crowd failed: too many/],
    ["builder.registerTrack('free', { section, createTemplate: template(() => {}) });"],
    ['setInterval(() => {}, 1000);'],
    [
      "builder.registerTrack('stuck', { section, createTemplate: template(() => { for (;;) {} }) });",
      /bad\.stuck failed: it did not return/,
    ],
    [
      "builder.registerTrack('later', { section, createTemplate: template((_, all) => { for (const one of all) one.data; }) });",
    ],
    ["const count: number = 'three';", /'string' is not assignable to type 'number'/],
  ];

  it('names the line and the cause of each fault, and of nothing else', async () => {
    const folder = source('bad', plugin(`\n${LINES.map(([code]) => code).join('\n')}\n`));
    const { code, json, stderr } = await tool(tempFolder(), 'check', folder);
    const found = json.errors.map((line) =>
      line.replace(join(folder, 'main.ts'), '').match(/^:(\d+):\d+: (.*)/),
    );
    expect(found.map(([, line, cause]) => [Number(line), cause]).sort(([a], [b]) => a - b)).toEqual(
      LINES.flatMap(([, cause], i) => (cause ? [[i + 3, expect.stringMatching(cause)]] : [])),
    );
    expect({ code, warnings: json.warnings }).toEqual({ code: 1, warnings: [] });
    expect(stderr).toBe(json.errors.map((line) => `sequoia: ${line}\n`).join(''));
  });

  it('knows the installed plugins that one builds on, and looks at every entry', async () => {
    const home = tempFolder();
    const base = plugin(
      "return { lamp: builder.registerBinding('lamp', { restState: () => ({ level: 0 }) }) };",
    );
    write(join(home, 'plugins/base'), { 'package.json': manifest('base'), 'main.ts': base });
    const body = `builder.registerTrack('flicker', { binding: builder.use(base).lamp, section: builder.registerSection('on', {}),
      createTemplate: template((state) => { state.level = Math.random(); state.heat; }) });`;
    const folder = source('upper', `import base from 'base';${plugin(body)}`, {
      'package.json': manifest('upper', {}, { buildsOn: ['base'], view: 'view.ts' }),
      'view.ts': 'export const nothing = 0;',
    });
    expect((await tool(home, 'check', folder)).json.errors.sort()).toEqual([
      expect.stringMatching(/main\.ts:2:\d+: upper\.flicker: at 0\.5 s/),
      expect.stringMatching(/main\.ts:3:\d+: Property 'heat' does not exist/),
      expect.stringMatching(/view\.ts:1:1: .*export default defineView/),
    ]);
  });

  it('says where a plugin fails to load, or that a folder holds none', async () => {
    const home = tempFolder();
    expect(
      (await tool(home, 'check', source('loud', plugin("throw new Error('no fuse');")))).json.errors,
    ).toEqual([expect.stringMatching(/main\.ts:2:\d+: no fuse/)]);
    expect((await tool(home, 'check', home)).json.errors).toEqual([
      `${join(home, 'package.json')}: there is no such file or folder`,
    ]);
  });
});

describe('installing', () => {
  const library = (name, version, code, more = {}) => ({
    [`${name}/package.json`]: { name: name.split('/').at(-1), version, ...more },
    [`${name}/index.js`]: code,
  });
  /** Its binding type's name comes from its dependencies, by way of a second file. */
  const NAMED = {
    'main.ts': `import { name } from './parts/name';${plugin('builder.registerBinding(name, { restState: () => ({}) });')}`,
    'parts/name.ts': "import word from 'word';\nexport const name = word;",
  };
  const TRIPWIRE = { postinstall: "node -e \"require('fs').writeFileSync('ran','')\"" };

  it('copies the npm packages that a plugin needs, each with its own versions, and not its tools', async () => {
    const home = tempFolder();
    const folder = source('several', '', {
      ...NAMED,
      'parts/name.ts': "import word from 'word';\nimport tail from 'tail';\nexport const name = word + tail;",
      'package.json': manifest('several', {
        dependencies: { word: '1', zod: '4' },
        devDependencies: { tail: '2', tool: '1' },
      }),
      ...library('node_modules/word', '1.0.0', "module.exports = 'fog' + require('tail');", {
        dependencies: { tail: '1' },
      }),
      ...library('node_modules/word/node_modules/tail', '1.0.0', "module.exports = '-one';"),
      ...library('node_modules/tail', '2.0.0', "module.exports = '-two';"),
      ...library('node_modules/tool', '1.0.0', ''),
    });
    expect((await tool(home, 'add', folder)).code).toBe(0);
    expect((await listed(home)).several.bindings).toEqual(['several.fog-one-two']);
    expect(readdirSync(join(home, 'plugins/several/node_modules'))).toEqual(['tail', 'word']);
  });

  it("has npm install an archive's dependencies, runs no script, and says when npm can't", async () => {
    const home = tempFolder();
    const word = write(
      tempFolder(),
      library('word', '1.0.0', "module.exports = 'mist';", { scripts: TRIPWIRE }),
    );
    const packed = (range) => {
      const more = {
        scripts: TRIPWIRE,
        dependencies: { word: range },
        devDependencies: { '@sequoia/sdk': 'file:gone.tgz' },
      };
      return pack(source('packed', '', { ...NAMED, 'package.json': manifest('packed', more) }));
    };
    expect(await tool(home, 'add', packed('1.0.0'))).toEqual(refusal('npm could not install word'));
    expect(await tool(home, 'add', packed(`file:${join(word, 'word')}`))).toEqual(
      refusal('not from a registry'),
    );
    expect(installed(home)).toEqual([]);

    expect((await tool(home, 'add', packed(`file:${pack(join(word, 'word'))}`))).code).toBe(0);
    expect((await listed(home)).packed.bindings).toEqual(['packed.mist']);
    expect(
      readdirSync(join(home, 'plugins'), { recursive: true }).filter((path) => path.endsWith('ran')),
    ).toEqual([]);
  });

  it('links a folder, and leaves it alone when the plugin is removed', async () => {
    const [home, folder] = [tempFolder(), source('fog', '')];
    await tool(home, 'add', folder, '--link');
    write(folder, { 'main.ts': FOGGER });
    expect(readFileSync(join(home, 'plugins/fog/main.ts'), 'utf8')).toBe(FOGGER);
    expect((await tool(home, 'remove', 'fog')).json).toEqual({ id: 'fog', backup: null });
    expect([installed(home), readdirSync(folder)]).toEqual([[], ['main.ts', 'package.json']]);
  });

  it('neither shadows nor removes a built-in plugin, and removes nothing but plugins', async () => {
    const home = write(tempFolder(), { 'shows/one.sequoia': '{}' });
    expect(await tool(home, 'add', source('audio', FOGGER))).toEqual(refusal('built-in'));
    expect(await tool(home, 'remove', 'audio')).toEqual(refusal('built in'));
    expect(await tool(home, 'remove', '../shows')).toEqual(refusal('No plugin'));
    expect(readdirSync(home)).toEqual(['shows']);
  });

  it('refuses an archive that reaches outside its folder, holds a link, is too large or is cut short', async () => {
    const home = tempFolder();
    const entry = (fields, text = '') => {
      const header = new Header({ type: 'File', size: text.length, mode: 0o644, ...fields });
      header.encode();
      return Buffer.concat([
        header.block,
        Buffer.from(text.padEnd(Math.ceil(text.length / 512) * 512, '\0')),
      ]);
    };
    const add = (last, length = Infinity) => {
      const first = entry({ path: 'package/package.json' }, JSON.stringify(manifest('odd')));
      const file = join(tempFolder(), 'odd.tgz');
      writeFileSync(file, gzipSync(Buffer.concat([first, last, Buffer.alloc(1024)])).subarray(0, length));
      return installPlugin(new Home(home), file).catch((error) => error.message);
    };
    expect(await add(entry({ path: 'package/../../../outside.txt' }, 'x'))).toContain('outside its folder');
    expect(await add(entry({ path: 'package/up', type: 'SymbolicLink', linkpath: '..' }))).toContain(
      'is a link',
    );
    expect(await add(entry({ path: 'package/huge', size: 2 ** 30 }))).toContain('more than 200 MB');
    expect(await add(entry({ path: 'package/main.ts' }, FOGGER), 400)).toContain('not a whole .tgz');
    expect(readdirSync(home)).toEqual([]);
  });
});
