import { createSocket, type RemoteInfo, type Socket } from 'node:dgram';
import type { Ticks } from '@sequoia/sdk';
import { type CommandSummary, messageOf, type OscInputState } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { causeOf, errorCode } from '../file-errors';
import { refuseFromAfar } from './reach';
import { type OscMessage, readPacket } from './read-packet';
import { argumentsFor, commandAt, shownMessage, unknownAddress } from './request';
import { Turnstile } from './turnstile';

const USUAL_PORT = 8000;
const RETRY_MS = 1000;
/** For what arrives while the host is busy. */
const BUFFER_BYTES = 2 ** 20;
/** How often windows hear of the counts. */
const POST_MS = 250;
/** The log takes this many errors in a while, each different. */
const LOGGED = { errors: 5, ms: 10_000 };

export type OscSettings = Pick<OscInputState, 'on' | 'port' | 'network'>;

export interface OscOptions {
  commands: {
    readonly summaries: readonly CommandSummary[];
    run(id: string, args: unknown, stamp: number): Promise<void>;
  };
  /** Listens here for this run, whatever the settings say. 0 picks one. */
  port?: number;
  /** Hears of each error that goes into the log. */
  onError?(text: string): void;
}

/** Runs the commands that arrive by OSC. */
export class OscInput {
  state: OscInputState;
  private options: OscOptions | undefined;
  private socket: Socket | undefined;
  private readonly turnstile = new Turnstile();
  private retry: NodeJS.Timeout | undefined;
  private posting: NodeJS.Timeout | undefined;
  private dropped = 0;
  private logged = { since: -Infinity, texts: new Set<string>() };

  constructor(private readonly desk: Pick<Desk, 'home' | 'log' | 'clock' | 'post'>) {
    const { on = false, port = USUAL_PORT, network = false } = desk.home.readSettings().osc ?? {};
    const heard = { accepted: 0, refused: 0, last: null, lastError: null };
    this.state = { on, port, network, listening: false, problem: null, ...heard };
  }

  /** For the host's standing faults. */
  get problems(): string[] {
    return this.state.problem ? [`OSC input: ${this.state.problem}`] : [];
  }

  /** Resolves once it listens, or has failed to and will try again. */
  start(options: OscOptions): Promise<void> {
    this.options = options;
    return this.listen(options.port === undefined ? {} : { on: true, port: options.port });
  }

  /** Changes the settings, and keeps them for the next run. */
  async configure(change: Partial<OscSettings>): Promise<void> {
    this.desk.home.updateSettings((settings) => {
      settings.osc = { ...settings.osc, ...change };
    });
    const names = Object.keys(change) as (keyof OscSettings)[];
    if (names.some((name) => change[name] !== this.state[name])) await this.listen(change);
  }

  close(): void {
    clearTimeout(this.retry);
    clearTimeout(this.posting);
    this.posting = undefined;
    this.turnstile.clear();
    this.socket?.close();
    this.socket = undefined;
  }

  private listen(change: Partial<OscSettings> = {}): Promise<void> {
    this.close();
    this.state = { ...this.state, ...change, listening: false };
    const { on, port, network } = this.state;
    if (!on) return Promise.resolve(this.post({ problem: null }));
    const socket = createSocket({ type: 'udp4', recvBufferSize: BUFFER_BYTES }, (packet, from) =>
      this.receive(packet, from),
    );
    this.socket = socket;
    return new Promise((settled) => {
      socket.on('close', settled);
      socket.on('listening', () =>
        settled(this.post({ listening: true, problem: null, port: socket.address().port })),
      );
      socket.on('error', (error) => {
        if (socket !== this.socket) return;
        this.close();
        const inUse = errorCode(error) === 'EADDRINUSE';
        const problem = inUse
          ? `Port ${port} is in use by another program`
          : `Port ${port} can't be opened: ${causeOf(error)}`;
        if (problem !== this.state.problem) this.desk.log.write('info', `OSC input: ${problem}`);
        this.post({ listening: false, problem });
        this.retry = setTimeout(() => void this.listen(), RETRY_MS);
      });
      socket.bind(port, network ? '0.0.0.0' : '127.0.0.1');
    });
  }

  /** Takes a packet as it arrives. */
  receive(packet: Uint8Array, { address: from, port }: Pick<RemoteInfo, 'address' | 'port'>): void {
    const at = this.desk.clock.now();
    const sender = `${from}:${port}`;
    if (!this.turnstile.hasRoom(sender)) {
      this.drop(from);
      return;
    }
    try {
      const messages = readPacket(packet);
      if (messages.length > 0)
        this.turnstile.add(sender, { size: messages.length, run: () => void this.obey(messages, from, at) });
    } catch (error) {
      this.refuse(from, messageOf(error));
    }
  }

  private async obey(messages: readonly OscMessage[], from: string, at: Ticks): Promise<void> {
    for (const message of messages) {
      const known = this.options?.commands.summaries ?? [];
      const command = commandAt(message.address, known);
      const text = shownMessage(message, command);
      try {
        if (!command) throw unknownAddress(message.address, known);
        const args = argumentsFor(command, message);
        if (args !== undefined) {
          if (!from.startsWith('127.')) refuseFromAfar(command, args);
          await this.options?.commands.run(command.id, args, at);
        }
        this.count({ accepted: this.state.accepted + 1, last: { at: new Date().toISOString(), from, text } });
      } catch (error) {
        this.refuse(from, `${text}: ${messageOf(error).replace(`${command?.id}: `, '').slice(0, 300)}`);
      }
    }
  }

  /** As cheaply as may be: while the socket isn't read, the system drops every sender's packets alike. */
  private drop(from: string): void {
    if (this.dropped++ > 0) return;
    setTimeout(() => {
      this.refuse(
        from,
        'Messages are arriving faster than they can be run, so some are dropped',
        this.dropped,
      );
      this.dropped = 0;
    }, POST_MS).unref();
  }

  private refuse(from: string, text: string, count = 1): void {
    this.count({
      refused: this.state.refused + count,
      lastError: { at: new Date().toISOString(), from, text },
    });
    const now = performance.now();
    if (now - this.logged.since >= LOGGED.ms) this.logged = { since: now, texts: new Set() };
    const { texts } = this.logged;
    if (texts.size >= LOGGED.errors || texts.has(text)) return;
    texts.add(text);
    const line = `OSC from ${from}: ${text}`;
    this.desk.log.write('error', line);
    this.options?.onError?.(line);
  }

  private count(change: Partial<OscInputState>): void {
    this.state = { ...this.state, ...change };
    this.posting ??= setTimeout(() => {
      this.posting = undefined;
      this.post({});
    }, POST_MS).unref();
  }

  private post(change: Partial<OscInputState>): void {
    this.state = { ...this.state, ...change };
    this.desk.post({ osc: this.state });
  }
}
