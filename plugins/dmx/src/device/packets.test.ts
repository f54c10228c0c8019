import { Packet } from 'sacn';
import { expect, test } from 'vitest';
import { artDmx, artPoll, readPollReply } from './art-net';
import { pollReply } from './node.fixture';
import { cidOf, sacnData } from './sacn';

const hex = (...parts) => parts.join('').replaceAll(' ', '');
const ART_NET = '41 72 74 2d 4e 65 74 00';
const levels = Uint8Array.from({ length: 512 }, (_, i) => (i * 7 + 1) % 256);

test('ArtDmx has its opcode and port-address low byte first, and an even length high byte first', () => {
  expect(artDmx(0x1234, 4, levels).toString('hex')).toBe(
    hex(ART_NET, '00 50', '00 0e', '05', '00', '34 12', '02 00', Buffer.from(levels).toString('hex')),
  );
  expect(
    artDmx(0, 0, Uint8Array.of(1, 2, 3))
      .subarray(16)
      .toString('hex'),
  ).toBe(hex('00 04', '01 02 03 00'));
  expect([0, 254, 255].map((count) => artDmx(0, count, levels)[12])).toEqual([1, 255, 1]);
});

test('ArtPoll asks for nothing but a reply', () => {
  expect(artPoll().toString('hex')).toBe(hex(ART_NET, '00 20', '00 0e', '00', '00'));
});

test('ArtPollReply gives a name and outputs, and no cut or foreign packet passes for one', () => {
  const reply = pollReply('Truss\n1', { net: 1, subNet: 2, outputs: [3, 4] });
  expect(readPollReply(reply)).toEqual({ name: 'Truss 1', outputs: [0x123, 0x124] });
  expect(readPollReply(reply.subarray(0, 207)).name).toBe('Truss 1');
  expect(readPollReply(pollReply('')).name).toBe('Short');
  expect(readPollReply(pollReply('x'.repeat(70))).name).toBe('x'.repeat(64));
  for (let length = 0; length < 207; length++)
    expect(readPollReply(reply.subarray(0, length))).toBe('malformed');
  expect(readPollReply(Buffer.alloc(239, 65))).toBe('malformed');
  expect([artPoll(), artDmx(0, 0, levels)].map(readPollReply)).toEqual(['other', 'other']);
});

const source = {
  cid: Buffer.from('00112233445566778899aabbccddeeff', 'hex'),
  sourceName: 'Se',
  priority: 150,
};

test('an E1.31 data packet has each field of table 4-1', () => {
  const root = [
    '00 10',
    '00 00',
    '41 53 43 2d 45 31 2e 31 37 00 00 00',
    '72 6e',
    '00 00 00 04',
    source.cid.toString('hex'),
  ];
  const framing = ['72 58', '00 00 00 02', '53 65', '00'.repeat(62), '96', '00 00', '03', '00', '12 34'];
  const dmp = ['72 0b', '02', 'a1', '00 00', '00 01', '02 01', '00', Buffer.from(levels).toString('hex')];
  const packet = sacnData(source, 0x1234, 259, levels, false);
  expect(packet.toString('hex')).toBe(hex(...root, ...framing, ...dmp));
  for (const layer of [16, 38, 115]) expect(packet.readUInt16BE(layer) & 0xfff).toBe(packet.length - layer);
});

test('E1.31 keeps priority 0, cuts a long name between characters, and marks the end of a stream', () => {
  const packet = sacnData({ ...source, priority: 0, sourceName: `a${'灯'.repeat(40)}` }, 1, 0, levels, true);
  expect(packet.length).toBe(638);
  expect(packet.toString('utf8', 44, 108)).toBe(`a${'灯'.repeat(20)}\0\0\0`);
  expect(new Packet(packet)).toMatchObject({ priority: 0, options: 0x40, universe: 1 });
});

test('a CID is a UUID that depends on the computer and the output alone', () => {
  const cids = [
    ['a', 'x'],
    ['a', 'x'],
    ['b', 'x'],
    ['a', 'y'],
  ].map((of) => cidOf(...of).toString('hex'));
  expect(cids[0]).toMatch(/^.{12}5.{3}[89ab].{15}$/);
  expect(cids.map((cid) => cids.indexOf(cid))).toEqual([0, 0, 2, 3]);
});
