import { Refusal } from '@sequoia/sdk';
import { type LtcOutputSettings, messageOf } from '@sequoia/sdk/internal';
import type { App } from '../app';
import { Heard } from '../audio/heard';
import { Cell } from '../replica/signal';
import { chooseSink, type Device, MUSIC_CHANNELS, musicOutput, namedOutputs } from './choose-sink';
import { LtcFeed, type Playing } from './ltc-feed';

/** The most that a channel merger has. */
const MOST_CHANNELS = 32;

type WithSink = AudioContext & { setSinkId?(id: string): Promise<void> };

interface Outlet {
  /** The names of the audio outputs. */
  outputs: string[];
  /** Of the chosen one, if that is known. */
  channels: number;
  /** Why nothing can be sent. */
  problem: string | null;
}

/** What this window knows of where timecode can go. */
export const outlet = new Cell<Outlet>({ outputs: [], channels: 0, problem: null });

/** Browsers name outputs only to a page that may listen. Resolves once the user has answered. */
export async function askForOutputs(): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  for (const track of stream.getTracks()) track.stop();
  navigator.mediaDevices.dispatchEvent(new Event('devicechange'));
}

async function openSink(sinkId: string): Promise<AudioContext> {
  const context: WithSink = new AudioContext({ sinkId } as AudioContextOptions);
  try {
    if (!context.setSinkId) throw new Refusal("This browser can't choose an audio output");
    await context.setSinkId(sinkId);
    return context;
  } catch (error) {
    void context.close();
    throw error;
  }
}

/** A context goes on believing in the channels of the device that it began on, so a new one is asked. */
function channelsOfDefault(): number {
  const probe = new AudioContext();
  const { maxChannelCount } = probe.destination;
  void probe.close();
  return maxChannelCount;
}

/** Sends the song's timecode while it plays and outputs are armed, and keeps the music out of its channel. */
export class LtcOutput {
  /** Where the music goes. It mixes any sound down to stereo, so that none reaches a further channel. */
  readonly music: GainNode;
  private route: { feed: LtcFeed; merger: AudioNode; own?: AudioContext; key: string } | undefined;
  /** The device that played the music when timecode was last set to go beside it. */
  private agreed: string | undefined;
  private turn: Promise<void> = Promise.resolve();

  constructor(
    private readonly context: AudioContext,
    private readonly app: Pick<App, 'replica' | 'notices'>,
  ) {
    const { replica } = app;
    this.music = new GainNode(context, { channelCount: MUSIC_CHANNELS, channelCountMode: 'explicit' });
    this.music.connect(context.destination);
    const reroute = (): void => {
      this.turn = this.turn.then(() => this.reroute());
    };
    replica.ltcOutput.subscribe(() => {
      this.agreed = undefined;
      reroute();
    });
    replica.audioLent.subscribe(reroute);
    replica.devices.subscribe(() => replica.devices.value?.armed || this.route?.feed.stop());
    navigator.mediaDevices?.addEventListener('devicechange', reroute);
    reroute();
  }

  /** Call it as the music is scheduled, with its times; or with nothing, when none plays. */
  follow(playing?: Playing): void {
    const { route, context } = this;
    const { devices, link } = this.app.replica;
    const own = route?.own;
    if (own?.state === 'suspended' && context.state === 'running') void own.resume();
    if (playing?.anchor.speed !== 1 || !devices.value?.armed || (own && own.state !== 'running'))
      route?.feed.stop();
    else if (!own) route?.feed.follow(playing);
    else {
      route.feed.follow({
        ...playing,
        anchoredAt: new Heard(own, link.clock, performance.now()).contextTimeAt(playing.anchor.clock),
        earliest: own.currentTime + playing.earliest - context.currentTime,
      });
    }
  }

  private async reroute(): Promise<void> {
    const { replica, notices } = this.app;
    const devices = (await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? [];
    const outputs = devices.filter(({ kind }) => kind === 'audiooutput');
    const settings = replica.ltcOutput.value;
    const found: Outlet = {
      outputs: namedOutputs(outputs).map(({ label }) => label),
      channels: settings?.output ? 0 : this.context.destination.maxChannelCount,
      problem: null,
    };
    try {
      if (settings?.on && replica.audioLent.value) await this.connect(settings, outputs, found);
      else this.disconnect();
    } catch (error) {
      this.disconnect();
      found.problem = messageOf(error);
      if (found.problem !== outlet.value.problem)
        notices.show('error', `No timecode is sent: ${found.problem}`);
    }
    outlet.set(found);
  }

  private async connect(settings: LtcOutputSettings, outputs: Device[], found: Outlet): Promise<void> {
    const { channel, level } = settings;
    const sink = chooseSink(settings, outputs);
    const key = `${sink} ${channel}`;
    if (key !== this.route?.key) this.disconnect();
    const own = sink === null ? undefined : (this.route?.own ?? (await openSink(sink)));
    const context = own ?? this.context;
    const most = context.destination.maxChannelCount;
    found.channels = Math.min(MOST_CHANNELS, most, own ? most : channelsOfDefault());
    if (channel > found.channels) {
      if (own !== this.route?.own) void own?.close();
      throw new Refusal(`The audio output has ${found.channels} channels, and so no channel ${channel}`);
    }
    const present = own ? undefined : musicOutput(outputs)?.label;
    this.agreed ??= present;
    if (present !== undefined && present !== this.agreed)
      throw new Refusal(`The music has moved to "${present}"; switch timecode off and on to send it there`);
    this.route ??= { ...this.wire(context, channel, found.channels), own, key };
    this.route.feed.output.gain.value = 10 ** (level / 20);
  }

  private wire(
    context: AudioContext,
    channel: number,
    channels: number,
  ): { feed: LtcFeed; merger: AudioNode } {
    const { music } = this;
    // With all of the device's channels, and no names for them, nothing mixes one into another.
    context.destination.channelCount = channels;
    context.destination.channelInterpretation = 'discrete';
    const merger = new ChannelMergerNode(context, { numberOfInputs: channels });
    merger.connect(context.destination);
    const feed = new LtcFeed(context);
    feed.output.connect(merger, 0, channel - 1);
    if (context === this.context && channel <= MUSIC_CHANNELS) {
      music.disconnect();
      if (channels > 1) music.connect(merger, 0, MUSIC_CHANNELS - channel);
    }
    return { feed, merger };
  }

  private disconnect(): void {
    const { route, music } = this;
    if (!route) return;
    this.route = undefined;
    route.feed.stop();
    route.merger.disconnect();
    if (route.own) {
      void route.own.close();
      return;
    }
    const { destination } = this.context;
    destination.channelCount = Math.min(MUSIC_CHANNELS, destination.maxChannelCount);
    destination.channelInterpretation = 'speakers';
    music.disconnect();
    music.connect(destination);
  }
}
