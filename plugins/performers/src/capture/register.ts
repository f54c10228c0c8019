import {
  type BindingType,
  type CustomBuilder,
  cameraAt,
  type InputType,
  Refusal,
  type SectionType,
  type TrackType,
  template,
  type World,
  z,
} from '@sequoia/sdk';
import type { Performer, PerformerState, PerformerView } from '../model';
import type { BonePose } from '../pose/model';
import { type CaptureValue, captureValue } from './frame';
import {
  type Captured,
  type CaptureLayer,
  captureModel,
  MONITORS,
  type PerformerLive,
  performerLive,
} from './model';
import { monitorOf, signalOf } from './monitor';
import { offsetsOf, packCapture } from './pack-frame';
import { plainPose, poseQuery } from './pose-query';
import { preloadCaptures } from './preload';
import { capturedCamera } from './sample-capture';

export type PerformerType = BindingType<Performer, PerformerState, PerformerLive>;

/** What capture adds to the performer's binding type. */
export const CAPTURED: Pick<PerformerType, 'live' | 'armedByDefault' | 'liveAfterRewind' | 'resolve'> = {
  live: performerLive,
  armedByDefault: (object, world) => signalOf(object, world) === 'on' && monitorOf(object) !== 'take',
  liveAfterRewind: (_, left) => left,
  resolve: (_, world) => preloadCaptures(world),
};

export function registerCapture(
  builder: CustomBuilder,
  performer: PerformerType,
  pose: TrackType<BonePose, PerformerState>,
): CaptureHandles {
  const captured = builder.registerSection('captured', {
    title: 'Captured motion',
    model: captureModel,
    appearance: (_section, _object, world) => ({ label: world.t('Captured motion') }),
    problem({ data }, _, world) {
      if (data.file === null) return world.t('Nothing is recorded here; arm the performer and record');
      const stream = world.stream(data.file);
      const first = stream?.samples[0];
      return (
        stream?.problem ??
        (first && !offsetsOf(first)
          ? world.t('Its file holds no motion that this release can play')
          : undefined)
      );
    },
  });

  const captures = builder.registerTrack('captures', {
    title: 'Capture',
    binding: performer,
    section: captured,
    color: '#c49ad8',
    createTemplate: template((state, sections) => {
      const layers = sections.map(
        ({ data, weight, elapsed }): CaptureLayer => ({
          kind: 'capture',
          weight,
          file: data.file,
          time: elapsed,
        }),
      );
      state.motion = [...state.motion, layers];
    }),
  });

  const capture = builder.registerInput('capture', {
    binding: performer,
    value: captureValue.meta({ hidden: true }),
    pack: packCapture,
  });

  builder.registerTake('performance', {
    title: 'Performance',
    binding: performer,
    // A take's tracks come after the performer's own, so only a Pose track in it can correct what was captured.
    tracks: [captures, pose],
    createRecorder: ({ take }) => take.stream(capture, captures),
  });

  const monitor = builder.registerInput('monitor', {
    binding: performer,
    value: z.enum(MONITORS).meta({ hidden: true }),
    apply: (value) => ({ monitor: value }),
  });

  const chosen = (world: World, wanted: string | undefined): PerformerView[] => {
    const found = world
      .objects(performer)
      .filter((one) =>
        wanted === undefined ? signalOf(one, world) !== 'release' : [one.id, one.name].includes(wanted),
      );
    if (found.length > 0) return found;
    throw new Refusal(
      wanted === undefined ? 'No performer is being captured' : `There is no performer ${wanted}`,
    );
  };
  const who = z.string().optional().describe('A name or an id; by default, all who have a signal');

  builder.registerCommand('capture.monitor', {
    kind: 'live',
    title: 'Show live capture or the take: auto, live, take',
    args: z.strictObject({
      performer: who,
      show: z.enum(MONITORS).optional().describe('By default the next'),
    }),
    keys: [{ key: 'Alt+E' }],
    run(args, { world, input }) {
      const performers = chosen(world, args.performer);
      const next = (MONITORS.indexOf(monitorOf(performers[0] as PerformerView)) + 1) % MONITORS.length;
      for (const { id } of performers) input(monitor, id, args.show ?? MONITORS[next] ?? 'auto');
    },
  });

  builder.registerCommand('capture.release', {
    kind: 'live',
    title: 'Let go of a pose that is held in a dropout',
    args: z.strictObject({ performer: who }),
    keys: [{ key: 'Alt+Shift+E' }],
    run(args, { world, input }) {
      const held = chosen(world, args.performer).filter((one) => signalOf(one, world) === 'dropout');
      if (held.length === 0) throw new Refusal('No pose is being held');
      for (const { id } of held) input(capture, id, 'release');
    },
  });

  builder.registerQuery(performer, cameraAt, capturedCamera);
  builder.registerQuery(performer, poseQuery, plainPose);
  return { capture, captured };
}

export interface CaptureHandles {
  /** Any protocol's driver sends its frames to this. */
  capture: InputType<CaptureValue>;
  captured: SectionType<Captured>;
}
