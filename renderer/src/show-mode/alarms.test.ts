import { expect, test } from 'vitest';
import { alarmsOf } from './alarms';

const device = (name, status, more = {}) => ({ name, status, cause: null, listens: false, ...more });
const calm = {
  connected: true,
  outputs: { armed: true, devices: [device('OBS', 'ready'), device('Desk', 'unconfirmed')] },
  chase: { on: true, lock: 'locked', problem: null, wrongRate: null, freewheelLeft: 1.5 },
  timecodeOut: { on: false, problem: null },
  playing: true,
  midSong: true,
};
const said = (change) => alarmsOf({ ...calm, ...change }).map((one) => `${one.headline}: ${one.detail}`);
const chasing = (change, midSong = true) => said({ chase: { ...calm.chase, ...change }, midSong });

test('silent timecode is an alarm in mid-song, and a lost input always', () => {
  expect(said({})).toEqual([]);
  expect(chasing({ lock: 'freewheeling' })).toEqual(['No timecode: Freewheel 1.5 s']);
  expect(chasing({ lock: 'no-signal' })).toEqual(['No timecode: It stopped in mid-song']);
  expect(chasing({ lock: 'no-signal' }, false)).toEqual([]);
  expect(chasing({ lock: 'no-signal', on: false })).toEqual([]);
  expect(chasing({ lock: 'no-signal', problem: 'Unplugged' }, false)).toEqual(['No timecode: Unplugged']);
  expect(chasing({ wrongRate: 'It is 25' })).toEqual(['Wrong rate: It is 25']);
});

test('devices in trouble share a line, which gives way to a lost host', () => {
  const devices = [device('OBS', 'offline', { cause: 'Refused' }), device('Desk', 'failed')];
  const outputs = { armed: true, devices };
  expect(said({ outputs })).toEqual(['OBS offline · Desk failed: Refused']);
  expect(said({ outputs, connected: false })).toEqual([expect.stringContaining('The host is away')]);
});

test('disarmed outputs are an alarm while a song plays, if there is anything to send to', () => {
  const outputs = { ...calm.outputs, armed: false };
  expect(said({ outputs })).toEqual(['Outputs are off: No device follows the song']);
  expect(said({ outputs, playing: false })).toEqual([]);
  expect(said({ outputs: { armed: false, devices: [device('Suit', 'ready', { listens: true })] } })).toEqual(
    [],
  );
});

test('timecode that is to be sent and is not is an alarm, also in a show with no devices', () => {
  const timecodeOut = { on: true, problem: null };
  expect(said({ timecodeOut })).toEqual([]);
  expect(said({ timecodeOut, outputs: { armed: false, devices: [] } })).toEqual([
    'Outputs are off: No device follows the song',
  ]);
  expect(said({ timecodeOut: { on: true, problem: 'Unplugged' } })).toEqual([
    'No timecode is sent: Unplugged',
  ]);
});
