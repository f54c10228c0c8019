import { createSection, createTrack, seconds } from '@sequoia/sdk';
import { describe, expect, test } from 'vitest';
import { destinationProblem, multicastGroup, wireName } from './destination';
import { outputModel } from './model';
import { spanText } from './patch/addresses';
import { readLayout } from './patch/layout';
import { rig, span } from './rig.fixture';
import { universesOf } from './universes';

describe('a patched light', () => {
  const light = { color: '#ff8040', intensity: 0.5 };

  test.each([
    ['dimmer red green blue', [128, 255, 128, 64]],
    ['red green blue', [128, 64, 32]],
    ['dimmer red green blue white', [128, 191, 64, 0, 64]],
    ['dimmer cyan magenta yellow', [128, 0, 127, 191]],
    ['dimmer-fine 255 - 7 dimmer', [0, 255, 0, 7, 128]],
  ])('as %s', (layout, levels) => {
    expect(rig({ light, patch: [{ layout }] }).levels(levels.length + 1)).toEqual([...levels, 0]);
  });

  test('is at its own universe and address, full above intensity 1, and cut off at 512', () => {
    const { levels, problem } = rig({
      light: { ...light, intensity: 3 },
      patch: [{ universe: 2, address: 511, layout: 'dimmer green blue' }],
    });
    expect(levels(512).some(Boolean)).toBe(false);
    expect(levels(600, 2).slice(509)).toEqual([0, 255, 128]);
    expect(problem()).toBe('Light at 2/511–513 runs past channel 512');
  });

  test('is dark out of the song and once deleted, with its fixed levels kept', () => {
    const { rehearsal, lamp, levels } = rig({
      light,
      patch: [{ layout: 'dimmer 255' }, { address: 3, layout: 'red' }],
    });
    expect(levels(3)).toEqual([128, 255, 128]);
    rehearsal.edit(({ song }) => song.bindings.splice(0, 1));
    expect(levels(3)).toEqual([0, 255, 0]);
    rehearsal.edit(({ show }) =>
      show.objects.splice(
        show.objects.findIndex(({ id }) => id === lamp.id),
        1,
      ),
    );
    expect(levels(3)).toEqual([0, 255, 0]);
  });

  test('that overlaps another is flagged, and the higher level wins', () => {
    const { levels, problem } = rig({ patch: [{ layout: '10 200 10' }, { address: 2, layout: '50 50' }] });
    expect(levels(4)).toEqual([10, 200, 50, 0]);
    expect(problem()).toBe('Light at 1/1–3 overlaps Light at 1/2–3');
    const apart = [{ layout: '1 2' }, { address: 3, layout: '3' }, { universe: 2, layout: '4' }];
    expect(rig({ patch: [...apart, { address: 512, layout: '5' }] }).problem()).toBeUndefined();
  });
});

describe('raw sections', () => {
  test('set channels and ranges, and name what they leave out', () => {
    const { raw, levels, handles, out, rehearsal } = rig();
    const problemOf = (section) => handles.raw.section.problem(section, out, rehearsal.world);
    const good = raw(span(0, 1), '1 - 3 @ 255，2@50%\n5+7-8@9');
    expect(levels(9)).toEqual([255, 128, 255, 0, 9, 0, 9, 9, 0]);
    expect(problemOf(good)).toBeUndefined();
    for (const bad of ['0@1', '513@1', '4-2@1', '1@256', '1@101%', '1', 'fog@3', '1-99999999999@1'])
      expect(problemOf(raw(span(5, 6), `9@1, ${bad}`))).toContain(`"${bad}" is left out`);
    expect(problemOf(raw(span(7, 8), ' '))).toMatch(/^Type channels/);
    rehearsal.seek(seconds(5));
    expect(levels(9)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 1]);
  });

  test('ease from the patch, crossfade channel by channel, and lie under a lower track', () => {
    const { raw, levels, rehearsal, handles, out } = rig({ patch: [{ layout: '100 100 100 100' }] });
    const at = (time) => {
      rehearsal.seek(seconds(time));
      return levels(4);
    };
    raw(span(0, 8, { easeIn: seconds(2) }), '1@0, 2@200');
    raw(span(4, 12), '2@0, 3@200');
    raw(span(20, 21), '1@7', { universe: 3 });
    expect(at(1)).toEqual([50, 150, 100, 100]);
    expect(at(3)).toEqual([0, 200, 100, 100]);
    expect(at(5)).toEqual([25, 150, 125, 100]);
    expect(at(20)).toEqual([100, 100, 100, 100]);
    expect(levels(1, 3)).toEqual([7]);
    const over = createSection(handles.raw, span(4, 9, { easeIn: seconds(2) }), { levels: '2@250' });
    rehearsal.edit(({ song }) => song.bindings[1].tracks.push(createTrack(handles.raw, [over])));
    expect(at(5)).toEqual([25, 200, 125, 100]);
    expect(universesOf(out, rehearsal.world, handles)).toEqual([1, 3]);
  });
});

describe('patching', () => {
  test('all lights goes on from the last channel, and splits no fixture between universes', () => {
    const { rehearsal, lights, out } = rig({ patch: [{ address: 505, layout: 'dimmer' }] });
    for (const y of [6, 0.3, 6]) rehearsal.addObject(lights.light, { position: [0, y, 0] });
    rehearsal.run('dmx.patchAll');
    expect(out.data.patch.map(spanText)).toEqual(['1/505', '1/506–509', '2/1–4', '2/5–8']);
    expect(out.data.patch.map(({ mounting }) => mounting)).toEqual([
      'hanging',
      'hanging',
      'standing',
      'hanging',
    ]);
    expect(() => rehearsal.run('dmx.patchAll')).toThrow('Every light is patched already');
    rehearsal.run('dmx.repatch', { row: 1, address: 11, layout: 'Red, green 255 -' });
    rehearsal.run('dmx.unpatch', { row: 3 });
    rehearsal.run('dmx.readdress');
    expect(out.data.patch.map(spanText)).toEqual(['1/11–14', '1/15–18', '1/19–22']);
    expect(out.data.patch[0].layout).toEqual(['red', 'green', 255, '-']);
    expect(() => rehearsal.run('dmx.unpatch', { row: 4 })).toThrow('The patch has no row 4');
    rehearsal.run('dmx.repatch', { row: 3, universe: 64, address: 509 });
    expect(() => rehearsal.run('dmx.patch', { light: 'Light' })).toThrow('no room after universe 64');
  });

  test.each([
    ['dimmer gobo', '"gobo" is no channel'],
    ['300', 'from 0 to 255, not 300'],
    ['pan-fine', 'fine channel for pan, but no coarse'],
    [' ', 'from 1 to 128 channels'],
  ])('refuses the channel order "%s"', (text, cause) => {
    expect(() => readLayout(text)).toThrow(cause);
  });
});

describe('a destination', () => {
  const output = (data) => outputModel.parse(data);

  test("numbers universe 1 as each protocol's first, unless told otherwise", () => {
    expect(wireName(output({}), 1)).toBe('Art-Net 0 (0:0:0)');
    expect(wireName(output({ firstArtNet: 0x1233 }), 2)).toBe('Art-Net 4660 (18:3:4)');
    expect(wireName(output({ protocol: 'sacn' }), 1)).toBe('sACN 1');
    expect([1, 256, 63999].map(multicastGroup)).toEqual(['239.255.0.1', '239.255.1.0', '239.255.249.255']);
    const { problem } = rig({ output: { firstArtNet: 32767 }, patch: [{ universe: 2, layout: 'red' }] });
    expect(problem()).toBe("Universe 2 is past the protocol's last, and is not sent");
  });

  test.each([
    [{}, undefined],
    [{ host: 'node-1.local' }, undefined],
    [{ host: '10.0.0.256' }, 'neither an IPv4 address nor a name'],
    [{ host: '10.0.0.1:6454' }, 'neither'],
    [{ host: '' }, 'neither'],
    [{ host: '255.255.255.255' }, 'is a broadcast address'],
    [{ host: '255.255.255.255', protocol: 'artnet-broadcast' }, undefined],
    [{ host: '239.255.0.1', protocol: 'sacn' }, 'choose sACN multicast'],
    [{ protocol: 'sacn-multicast' }, 'as the interface'],
    [{ protocol: 'sacn-multicast', interface: '10.0.0.2', host: '' }, undefined],
  ])('%j', (data, cause) => {
    expect(destinationProblem(output(data))).toEqual(cause && expect.stringContaining(cause));
  });

  test('is flagged when two outputs send it the same universe', () => {
    const { rehearsal, handles, lamp, problem, change } = rig({ patch: [{ universe: 2, layout: 'red' }] });
    const other = rehearsal.addObject(handles.output, { patch: [{ light: lamp.id }] });
    expect(problem()).toBeUndefined();
    change(other, { firstArtNet: 1 });
    expect(problem()).toBe('DMX output also sends universe 2 to the same place');
  });
});
