/** Stamps the worklet's frames on the host's clock and sends them there, so that a frozen page loses none. */

import { seconds, TICKS_PER_SECOND } from '../../../sdk/src/time/ticks';
import type { SignalMessage } from '../../../sdk/src/wire/chase';
import { HostClock } from '../replica/host-clock';
import type { Decoded } from './ltc-worklet';

export interface RelayStart {
  port: MessagePort;
  /** From the input's socket to the worklet, in seconds. */
  latency: number;
}

const PING_EVERY_MS = 1000;
const FIRST_PINGS = 5;
/** Of this many seconds of messages, the quickest says when the audio's time began. */
const KEPT_SECONDS = 1;

const clock = new HostClock();
const socket = new WebSocket(`ws://${location.host}/timecode/socket`);
let pongs = 0;
let arrivals: { time: number; origin: number }[] = [];

function send(message: SignalMessage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

const ping = (): void => send({ type: 'ping', sent: performance.now() });

function relay({ frames, peak, time }: Decoded, latency: number): void {
  arrivals = arrivals.filter((one) => one.time > time - KEPT_SECONDS);
  arrivals.push({ time, origin: performance.now() - time * 1000 });
  const origin = clock.at(Math.min(...arrivals.map((one) => one.origin)));
  const stamped = frames.map((frame) => ({
    ...frame,
    start: frame.start * TICKS_PER_SECOND,
    end: frame.end * TICKS_PER_SECOND,
    at: origin + seconds(frame.end - latency),
  }));
  if (pongs > 0) send({ type: 'signal', frames: stamped, peak });
}

socket.onopen = ping;
socket.onmessage = ({ data }: MessageEvent<string>) => {
  const pong = JSON.parse(data) as { sent: number; clock: number };
  clock.sample(pong.sent, pong.clock, performance.now());
  if (++pongs < FIRST_PINGS) ping();
};
socket.onclose = () => postMessage('closed');
setInterval(ping, PING_EVERY_MS);

addEventListener('message', ({ data: { port, latency } }: MessageEvent<RelayStart>) => {
  port.onmessage = ({ data }: MessageEvent<Decoded>) => relay(data, latency);
});
