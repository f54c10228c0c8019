import { z } from '@sequoia/sdk';
import type { ClockSource, HeardFrame, SignalMessage } from '@sequoia/sdk/internal';
import type { WebSocket } from 'ws';
import { hearMessages } from '../server/messages';

const under = (limit: number): z.ZodInt =>
  z
    .int()
    .min(0)
    .max(limit - 1);
const clock = z
  .number()
  .min(0)
  .max(2 ** 50);

const frame = z
  .object({
    hours: under(24),
    minutes: under(60),
    seconds: under(60),
    frames: under(30),
    dropFrame: z.boolean(),
    reverse: z.boolean(),
    start: z.number(),
    end: clock,
    at: clock,
  })
  .refine(({ start, end }) => start < end);

const signalMessage: z.ZodType<SignalMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ping'), sent: z.number() }),
  z.object({ type: z.literal('signal'), frames: z.array(frame).max(1000), peak: z.number().min(0) }),
]);

/** Takes decoded frames from one window at a time: the latest to have been lent the audio. */
export class SignalSocket {
  private socket: WebSocket | undefined;

  constructor(
    private readonly clock: ClockSource,
    private readonly hear: (frames: HeardFrame[], peak: number) => void,
  ) {}

  welcome(socket: WebSocket): void {
    this.close();
    this.socket = socket;
    hearMessages(socket, signalMessage, (message) => {
      if (message.type === 'signal') this.hear(message.frames, message.peak);
      else socket.send(JSON.stringify({ sent: message.sent, clock: this.clock.now() }));
    });
  }

  close(): void {
    this.socket?.terminate();
  }
}
