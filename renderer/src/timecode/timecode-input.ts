import { Refusal } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';
import type { Replica } from '../replica/replica';
import workletUrl from './ltc-worklet?worker&url';
import { audioInputs, openInput } from './open-input';
import type { RelayStart } from './relay-worker';
import RelayWorker from './relay-worker?worker';

const RETRY_MS = 1000;

/** While this window has the audio, decodes the chosen input and reports its frames to the host. */
export class TimecodeInput {
  private wanted: { input: string; channel: number } | undefined;
  /** Aborted when the input that is open, or being opened, is let go. */
  private attempt = new AbortController();
  private status: { channels: number; problem: string | null } = { channels: 0, problem: null };

  constructor(private readonly replica: Replica) {
    for (const signal of [replica.chase, replica.audioLent]) signal.subscribe(() => this.follow());
    navigator.mediaDevices?.addEventListener('devicechange', () => void this.report());
    this.follow();
  }

  private follow(): void {
    const { input = null, channel = 1 } = this.replica.chase.value ?? {};
    const wanted = input !== null && this.replica.audioLent.value ? { input, channel } : undefined;
    if (wanted?.input === this.wanted?.input && wanted?.channel === this.wanted?.channel) return;
    this.wanted = wanted;
    void this.reopen();
  }

  private async reopen(): Promise<void> {
    this.attempt.abort();
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    if (!this.wanted) return;
    const { input, channel } = this.wanted;
    const status: typeof this.status = { channels: 0, problem: null };
    try {
      const track = await openInput(input);
      if (signal.aborted) return track.stop();
      signal.addEventListener('abort', () => track.stop());
      track.addEventListener('ended', () => void (signal.aborted || this.reopen()));
      status.channels = track.getSettings().channelCount ?? 2;
      if (channel > status.channels)
        throw new Refusal(`The audio input has no channel ${channel}; its last is ${status.channels}`);
      await this.decode(track, channel, signal);
    } catch (error) {
      status.problem = messageOf(error);
      this.retry(signal);
    }
    if (signal.aborted) return;
    this.status = status;
    await this.report();
  }

  private async decode(track: MediaStreamTrack, channel: number, signal: AbortSignal): Promise<void> {
    const relay = new RelayWorker();
    relay.onmessage = () => this.retry(signal);
    signal.addEventListener('abort', () => relay.terminate());
    const context = new AudioContext({ latencyHint: 'interactive' });
    signal.addEventListener('abort', () => void context.close());
    for (const gesture of ['keydown', 'pointerdown'])
      addEventListener(gesture, () => void context.resume(), { capture: true, signal });
    await context.audioWorklet.addModule(workletUrl);
    const reader = new AudioWorkletNode(context, 'ltc-reader', {
      processorOptions: { channel: channel - 1 },
    });
    // It puts out silence. A node that leads nowhere may not be run.
    context
      .createMediaStreamSource(new MediaStream([track]))
      .connect(reader)
      .connect(context.destination);
    const { latency = 0 } = track.getSettings() as { latency?: number };
    const start: RelayStart = { port: reader.port, latency };
    relay.postMessage(start, [reader.port]);
  }

  private retry(signal: AbortSignal): void {
    setTimeout(() => signal.aborted || this.reopen(), RETRY_MS);
  }

  private async report(): Promise<void> {
    const inputs = [...new Set((await audioInputs()).map(({ label }) => label))];
    if (this.wanted) this.replica.link.send({ type: 'chase-input', inputs, ...this.status });
  }
}
