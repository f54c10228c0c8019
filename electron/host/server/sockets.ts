import { TICKS_PER_SECOND, ticks, z } from '@sequoia/sdk';
import {
  type HostMessage,
  messageOf,
  newsToBytes,
  type Update,
  type WindowMessage,
} from '@sequoia/sdk/internal';
import type { WebSocket } from 'ws';
import type { CommandRegistry } from '../commands/command-registry';
import type { Desk } from '../desk';
import { Rejection } from '../rejection';
import { StreamFeed } from '../streams/stream-feed';
import { AudioLender, type Borrower } from './audio-lender';
import { forViewer } from './for-viewer';
import { hearMessages } from './messages';

/** A window that has this much still to read, beyond its greeting, is dropped. It reconnects and starts afresh. */
const MAX_BACKLOG_BYTES = 64e6;
/** Or this many messages, each of which costs the host some 250 bytes besides its own. */
const MAX_BACKLOG_MESSAGES = 100_000;

/** Streams wait while a window has this much to read. */
const CROWDED_BYTES = 1e6;

const windowMessage: z.ZodType<WindowMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('command'),
    id: z.number(),
    command: z.string(),
    args: z.unknown(),
    at: z.number(),
  }),
  z.object({
    type: z.literal('plugin-report'),
    report: z.object({
      plugin: z.string(),
      site: z.literal('window'),
      level: z.enum(['info', 'warning', 'error']),
      text: z.string(),
      stack: z.string().optional(),
      hung: z.boolean().optional(),
    }),
  }),
  z.object({
    type: z.literal('chase-input'),
    inputs: z.array(z.string()),
    channels: z.int().min(0),
    problem: z.string().nullable(),
  }),
  z.object({ type: z.literal('ping'), sent: z.number() }),
  z.object({ type: z.literal('stream'), key: z.string().max(400), wanted: z.boolean() }),
  z.object({
    type: z.literal('audio'),
    state: z.enum(['ready', 'blocked', 'no-device']),
    latency: z.number().min(0).max(2),
  }),
  z.object({
    type: z.literal('lag'),
    anchorClock: z.number(),
    lag: z.number().min(-TICKS_PER_SECOND).max(TICKS_PER_SECOND),
  }),
]);

/** Keeps each window's replica current, and takes its commands. */
export function serveWindows(
  desk: Desk,
  commands: CommandRegistry,
): { welcome(socket: WebSocket, canControl: boolean): void; dropAll(): void } {
  const lender = new AudioLender(desk);
  const windows = new Map<WebSocket, { backlog: number; unsent: number; canControl: boolean }>();

  const sendText = (socket: WebSocket, text: string): void => {
    const window = windows.get(socket) ?? { backlog: Infinity, unsent: 0 };
    if (socket.bufferedAmount > window.backlog || ++window.unsent > MAX_BACKLOG_MESSAGES) socket.terminate();
    else socket.send(text, () => window.unsent--);
  };

  desk.on('update', (update: Update) => {
    const texts = new Map<boolean, string>();
    for (const [socket, { canControl }] of windows) {
      const text =
        texts.get(canControl) ??
        JSON.stringify({ type: 'update', update: canControl ? update : forViewer(update) });
      texts.set(canControl, text);
      sendText(socket, text);
    }
  });

  const welcome = (socket: WebSocket, canControl: boolean): void => {
    const send = (message: HostMessage): void => sendText(socket, JSON.stringify(message));
    const borrower: Borrower = { lend: (lent) => send({ type: 'lend-audio', lent }) };
    const feed = new StreamFeed(
      desk,
      (news) => socket.send(newsToBytes(news)),
      () => socket.bufferedAmount > CROWDED_BYTES,
    );
    const closed = new AbortController();
    const run = async ({ id, command, args, at }: WindowMessage & { type: 'command' }): Promise<void> => {
      try {
        if (!canControl) throw new Rejection(403, 'This page is read-only');
        await commands.run(command, args, at, closed.signal);
        send({ type: 'reply', id });
      } catch (error) {
        send({ type: 'reply', id, error: messageOf(error) });
      }
    };
    const receive = (message: WindowMessage): void => {
      const transport = desk.current?.playback.transport;
      if (message.type === 'ping') {
        send({ type: 'pong', sent: message.sent, clock: desk.clock.now() });
        lender.hearPing(borrower);
      } else if (message.type === 'stream') feed.hear(message);
      else if (message.type === 'command') void run(message);
      else if (message.type === 'plugin-report' && canControl) desk.plugins.report(message.report);
      else if (message.type === 'audio' && canControl) lender.offer(borrower, message.state, message.latency);
      else if (message.type === 'chase-input' && lender.holder === borrower) desk.chase.noteInput(message);
      else if (
        message.type === 'lag' &&
        !desk.current?.playback.led &&
        lender.holder === borrower &&
        transport?.anchor.clock === message.anchorClock
      ) {
        transport.correct(ticks(message.lag));
      }
    };
    hearMessages(socket, windowMessage, receive);
    socket.on('close', () => {
      closed.abort();
      feed.close();
      windows.delete(socket);
      lender.withdraw(borrower);
    });
    const update = { ...desk.snapshot(), commands: commands.summaries };
    send({ type: 'hello', canControl, update: canControl ? update : forViewer(update) });
    windows.set(socket, { backlog: socket.bufferedAmount + MAX_BACKLOG_BYTES, unsent: 0, canControl });
  };

  const dropAll = (): void => {
    for (const socket of windows.keys()) socket.terminate();
  };
  return { welcome, dropAll };
}
