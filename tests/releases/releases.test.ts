import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { allTracks } from '@sequoia/sdk/internal';
import { compare } from 'semver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PasswordFile } from '../../electron/host/devices/password-file';
import { Home } from '../../electron/host/home';
import { readJson } from '../host/small-show';
import { cleanUp, tempFolder } from '../support/host';
import { ask, observe } from './fixture';

afterAll(cleanUp);

const FIXTURES = join(import.meta.dirname, 'fixtures');
const RELEASES = readdirSync(FIXTURES)
  .filter((name) => /^\d/.test(name))
  .sort(compare);
const expectedOf = (release) => readJson(join(FIXTURES, release, 'expected.json'));

/**
 * Cuts what was found down to what was expected, since a later release may have more fields. Numbers may differ by
 * rounding, and an item that has been migrated is judged by what it plays.
 */
function alike(found, expected) {
  if (typeof found === 'number') return Math.abs(found - expected) < 1e-5 ? expected : found;
  if (!found || !expected || typeof found !== 'object') return found;
  if (Array.isArray(found)) return found.map((one, i) => alike(one, expected[i]));
  const migrated = 'data' in expected && found.version > expected.version;
  const kept = migrated ? { ...found, version: expected.version, data: expected.data } : found;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, alike(kept[key], expected[key])]));
}

describe.each(RELEASES)('what release %s stored', (release) => {
  let found: Awaited<ReturnType<typeof observe>>;
  beforeAll(async () => {
    found = await observe(join(FIXTURES, release));
  });

  test.each(['cuts', 'at', 'packed', 'host'])('gives the same "%s" as it did then', (part) => {
    const expected = expectedOf(release)[part];
    expect(alike(found[part], expected)).toEqual(expected);
  });

  // What follows is worked out from what the fixture's script does, so a release that was wrong can't vouch for itself.
  test('has the recorded cuts, and those of the pass that was only in the journal', () => {
    const spans = ({ cuts }) => cuts.map((cut) => [cut.camera, cut.in, cut.out, cut.transition]);
    const before = [
      ['wide', 0, 50, 0],
      ['close', 50, 120, 10],
      ['crane', 120, 140, 0],
    ];
    expect(spans(found.packed.cuts)).toEqual([...before, ['close', 140, 200, 0]]);
    expect(spans(found.cuts)).toEqual([
      ...before,
      ['close', 140, 150, 0],
      ['wide', 150, 175, 0],
      ['close', 175, 200, 0],
    ]);
    expect(found.host.show.songs[0].markers.map(({ name }) => name)).toEqual(['Unsaved', 'Chorus']);
  });

  test('plays its sections, its nested song and its captured motion', () => {
    expect(found.at['1s'].state).toMatchObject({
      ball: { position: [1, 0.5, 0], copies: [{ count: 5, size: 0.5 }] },
      spot: { color: '#ff0000', intensity: 0.5 },
      stage: { primary: '#2040c0', beams: 0.25 },
      mixer: { values: { '/fader/1': 0.25 } },
      'opener-audio-music': { playing: [{ seconds: 1.25, gain: 0.5 }] },
      'opener-text-titles': { lyrics: [[{ text: '冬天的\nfirst line' }]] },
    });
    const nodOf = ({ bones }) => Math.round((Math.asin(bones.head[0]) * 360) / Math.PI);
    expect(nodOf(found.at['3s'].answers.ann)).toBe(20);
    for (const { state, answers } of [found.at['5s'], found.packed.at['5s']])
      expect([state.spot.color, nodOf(answers.mei)]).toEqual(['#0000ff', 30]);
  });

  test('has its keys, settings, password, plugin and live state', () => {
    expect(found.host).toMatchObject({
      errors: [],
      keys: { 'record.toggle': ['Ctrl+F9'], 'marker.add': ['Ctrl+F10', 'M'] },
      keyRules: [{}, {}, { args: { frames: 10 }, when: 'editing', repeats: true }, { unbind: 'Ctrl+Y' }],
      tokens: ['the-fixture-control-token', 'the-fixture-program-token', 'the-fixture-crew-token'],
      settings: {
        chase: { offsetMs: 120 },
        ltcOutput: { level: -12 },
        osc: { port: 9104, network: true },
        rewind: { seconds: 60 },
      },
      remembered: { 'sequoia.language': 'zh-CN' },
      live: { frame: 150, preview: { slot: 2 }, armed: { ann: false } },
      ownTracks: ['fog.bursts'],
      versions: ['Before the show'],
    });
    const home = new Home(found.after.home);
    expect(home.readSettings().port).toBe(9105);
    expect(new PasswordFile(home).of('obs')).toMatchObject([{ password: 'not a secret' }]);
  });
});

test('the newest fixture has every built-in type', async () => {
  const { objects, songs } = expectedOf(RELEASES.at(-1)).host.show;
  const bindings = songs.flatMap((song) => song.bindings);
  const tracks = bindings.flatMap(allTracks);
  const used = {
    bindings: [...objects, ...bindings],
    takes: bindings.flatMap(({ takes }) => takes),
    tracks,
    sections: tracks.flatMap(({ sections }) => Object.values(sections)),
  };
  const plugins = await ask(tempFolder(), 'plugin', 'list');
  for (const [kind, items] of Object.entries(used))
    expect([...new Set(items.map(({ type }) => type))], kind).toEqual(
      expect.arrayContaining(plugins.flatMap((plugin) => plugin[kind])),
    );
});
