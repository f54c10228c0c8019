import { Refusal } from '@sequoia/sdk';
import type { EncoderContext, Encoding } from '@sequoia/sdk/view';
import {
  AudioBufferSource,
  type AudioCodec,
  CanvasSource,
  canEncodeVideo,
  getFirstEncodableAudioCodec,
  Mp4OutputFormat,
  Output,
  type OutputFormat,
  Quality,
  StreamTarget,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';

/** For each pixel of each frame, which makes 1080p at 25 fps about 10 Mbit/s. Haze and confetti need it. */
const BITS_PER_PIXEL = 0.2;
const LEAST_BITRATE = 1e6;
const SOUND_BITRATE = 192_000;
const CHUNK_BYTES = 2 ** 20;

/** `fullCodecString` names a profile. */
type Pictures = { codec: VideoCodec; fullCodecString?: string };

/** Older Chromiums without a hardware encoder have only H.264's baseline profile. */
const MP4_PICTURES: Pictures[] = [
  { codec: 'avc' },
  { codec: 'avc', fullCodecString: 'avc1.420034' },
  { codec: 'vp9' },
];
const WEBM_PICTURES: Pictures[] = [{ codec: 'vp9' }, { codec: 'vp8' }];

interface Codecs {
  video: Pictures;
  audio: AudioCodec;
}

function pictureQuality({ canvas, rate }: EncoderContext): Quality {
  const bits = (canvas.width * canvas.height * BITS_PER_PIXEL * rate.num) / rate.den;
  return new Quality({ bitrate: Math.round(Math.max(LEAST_BITRATE, bits)) });
}

const soundQuality = (): Quality => new Quality({ bitrate: SOUND_BITRATE });

/** The first of each list that this browser has. */
async function chooseCodecs(
  context: EncoderContext,
  videos: Pictures[],
  audios: AudioCodec[],
): Promise<Codecs> {
  const { canvas, sampleRate } = context;
  const { width, height } = canvas;
  const quality = pictureQuality(context);
  const able = await Promise.all(
    videos.map(({ codec, ...profile }) => canEncodeVideo(codec, { ...profile, width, height, quality })),
  );
  const video = videos[able.indexOf(true)];
  const audio = await getFirstEncodableAudioCodec(audios, {
    numberOfChannels: 2,
    sampleRate,
    quality: soundQuality(),
  });
  if (!video) throw new Refusal(`this machine can't encode pictures of ${width}x${height} in this format`);
  if (!audio) throw new Refusal("this machine can't encode sound in this format");
  return { video, audio };
}

async function open(context: EncoderContext, format: OutputFormat, codecs: Codecs): Promise<Encoding> {
  const { canvas, rate, frames, write } = context;
  const file = new WritableStream({ write: ({ data, position }) => write(data, position) });
  const target = new StreamTarget(file, { chunked: true, chunkSize: CHUNK_BYTES });
  const output = new Output({ format, target });
  let encoded = 0;
  const pictures = new CanvasSource(canvas, {
    ...codecs.video,
    quality: pictureQuality(context),
    onEncodedPacket: () => encoded++,
  });
  const sound = new AudioBufferSource({ codec: codecs.audio, quality: soundQuality() });
  output.addVideoTrack(pictures, { frameRate: rate.num / rate.den });
  output.addAudioTrack(sound);
  await output.start();
  return {
    addFrame: (index) => pictures.add((index * rate.den) / rate.num, rate.den / rate.num),
    addSound: (piece) => sound.add(piece),
    async finish() {
      await output.finalize();
      // A hardware encoder may skip frames to keep its bitrate, though it is asked not to.
      if (encoded < frames) throw new Refusal("this machine's encoder dropped frames; try the other format");
    },
  };
}

export async function openMp4(context: EncoderContext): Promise<Encoding> {
  const codecs = await chooseCodecs(context, MP4_PICTURES, ['aac', 'opus']);
  if (codecs.video.codec !== 'avc')
    context.note(
      "This machine can't encode H.264 at this size, so the pictures are VP9, which some editors can't read",
    );
  if (codecs.audio !== 'aac')
    context.note(
      "This machine can't encode AAC, so the sound is Opus, which some players and editors can't read",
    );
  // An index at the start would need the whole file in memory.
  return open(context, new Mp4OutputFormat({ fastStart: false }), codecs);
}

export async function openWebm(context: EncoderContext): Promise<Encoding> {
  return open(context, new WebMOutputFormat(), await chooseCodecs(context, WEBM_PICTURES, ['opus']));
}
