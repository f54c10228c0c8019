import {
  type Id,
  type Nesting,
  type Section,
  type Sequence,
  type Show,
  type TrackType,
  tempoAt,
  z,
} from '@sequoia/sdk';

export const nestModel = z.object({
  song: z.string().nullable().default(null).meta({ title: 'Sequence', format: 'song' }),
  speed: z.number().min(0.1).max(4).multipleOf(0.01).default(1).meta({ title: 'Speed', unit: '×' }),
  loop: z.boolean().default(false).meta({ title: 'Loop' }),
  reverse: z.boolean().default(false).meta({ title: 'Backwards' }),
  matchTempo: z
    .boolean()
    .default(false)
    .meta({ title: 'Match tempo', description: 'Plays its beats at the tempo of this song' }),
  cast: z.record(z.string(), z.string().nullable()).default({}).meta({ hidden: true }),
});

export type NestData = z.output<typeof nestModel>;

export interface SequenceHandles {
  nests: TrackType<NestData> & Required<Pick<TrackType, 'binding'>>;
}

export function childOf({ songs }: Show, song: Id | null): Sequence | undefined {
  return songs.find(({ id }) => id === song);
}

export function nestingOf(
  { data, start, offset }: Section<NestData>,
  song: Sequence,
  show: Show,
): Nesting | undefined {
  if (data.song === null) return undefined;
  const child = childOf(show, data.song);
  // Where its content begins, so that splitting the section doesn't change the speed.
  const matched =
    child && data.matchTempo ? tempoAt(song.tempo, start - (offset ?? 0)).bpm / child.tempo[0].bpm : 1;
  return {
    song: data.song,
    speed: data.speed * matched * (data.reverse ? -1 : 1),
    loop: data.loop,
    cast: data.cast,
  };
}
