import {
  definePlugin,
  moveAt,
  seconds,
  snapToFrame,
  type TakeType,
  template,
  ticks,
  type World,
} from '@sequoia/sdk';
import { registerBankCommands } from './bank-commands';
import { cameraOf, FLOWN, FLOWN_LOOK, shownName } from './cameras';
import { registerCommands } from './commands';
import { registerCutCommands } from './cut-commands';
import { registerFlightCommands } from './flight/flight-commands';
import { flightRecorder } from './flight/record-flight';
import type { RigTypes } from './handles';
import { takeImporter } from './importing/import-take';
import { cutOf, type RigInputs, registerInputs } from './inputs';
import {
  type Cut,
  cutModel,
  findShot,
  GROUP,
  liveModel,
  placedShots,
  type Rig,
  type RigState,
  rigModel,
  slotKey,
  type Target,
  targetModel,
} from './model';
import { moveName } from './move-name';
import { resolveProgram } from './program';
import { interpolateLive, liveAfterRewind } from './rewind';
import { rigProblem } from './rig-problem';
import { songTargets } from './song-targets';
import { registerSourceCommands } from './sources/source-commands';
import { registerStandInCommands } from './stand-ins/stand-in-commands';
import { createSwitcher } from './switcher';
import { targetColor } from './target-color';

export type { Shot, Target } from './model';

export interface CameraHandles extends RigTypes {
  take: TakeType;
  /** Puts a shot on program, as a digit does. */
  cut: RigInputs['cut'];
}

const whoIs = ({ object, name }: Target, world: World): string =>
  object === null ? name || world.t('Group') : (world.object(object)?.name ?? world.t('Missing target'));

const shotChoices = (rig: Rig): { value: string; label: string }[] =>
  placedShots(rig).map(({ shot, bank, slot }) => ({
    value: shot.id,
    label: `${slotKey(slot)} ${shot.name}${bank > 1 ? ` (${rig.banks[bank - 1]?.name})` : ''}`,
  }));

export default definePlugin((builder): CameraHandles => {
  const rig: RigTypes['rig'] = builder.registerBinding('rig', {
    title: 'Camera rig',
    model: rigModel,
    live: liveModel,
    interpolateLive,
    liveAfterRewind,
    armedByDefault: true,
    phase: 'camera',
    restState: (): RigState => ({ source: 'safe', layers: [], target: GROUP, picture: [] }),
    resolve: (object, world) => resolveProgram(types, object, world),
    problem: rigProblem,
    choices(field, { id, data }, world) {
      if (field === 'safeShot')
        return [{ value: null, label: world.t('The first shot') }, ...shotChoices(data)];
      if (field !== 'targets') return undefined;
      return world.show.objects.flatMap((one) => (one.id === id ? [] : { value: one.id, label: one.name }));
    },
  });

  const shots = builder.registerTrack('shots', {
    title: 'Shots',
    gapless: true,
    binding: rig,
    section: builder.registerSection('shot', {
      title: 'Shot',
      model: cutModel,
      recast(cut, { from, to }) {
        // On another rig, the shot in the same bank and slot.
        const was = from === to ? undefined : findShot(from as Rig, cut.shot);
        const shot = was && (to as Rig).banks[was.bank - 1]?.shots[was.slot - 1];
        return shot ? { ...cut, shot: shot.id } : cut;
      },
      appearance({ data }, object, world) {
        const { data: owner } = object.as(rig) ?? {};
        const shot = owner && cameraOf(owner, data, world.song.id)?.shot;
        return { label: shot ? shownName(shot, world) : world.t('Missing shot'), color: shot?.color };
      },
      choices(field, object, world) {
        const { data: owner } = object.as(rig) ?? {};
        if (field !== 'shot' || !owner) return undefined;
        return [...shotChoices(owner), { value: FLOWN, label: world.t(FLOWN_LOOK.name) }];
      },
    }),
    createTemplate: template<Cut, RigState>((state, sections) => {
      const rest = sections.reduce((left, { weight }) => left - weight, 1);
      const below = rest > 1e-9 ? state.layers.map((one) => ({ ...one, weight: one.weight * rest })) : [];
      const layers = sections.map(({ data, section, elapsed, weight }) => ({
        ...data,
        elapsed,
        age: elapsed - (section.offset ?? 0),
        ...(section.dissolve && { dissolve: Math.min(section.dissolve, section.end - section.start) }),
        weight,
      }));
      state.layers = [...below, ...layers];
    }),
  });

  const targets = builder.registerTrack('targets', {
    title: 'Target',
    binding: rig,
    gapless: true,
    maxEvalCount: 1,
    section: builder.registerSection('target', {
      title: 'Target',
      model: targetModel,
      appearance: ({ data }, _, world) => ({
        label: whoIs(data, world) + (data.part ? ` · ${world.t(data.part)}` : ''),
        color: targetColor(data.object, world),
      }),
      choices(field, object, world) {
        const { data: owner } = object.as(rig) ?? {};
        if (field !== 'object' || !owner) return undefined;
        return [null, ...songTargets(owner, world)].map((id) => ({
          value: id,
          label: whoIs({ ...GROUP, object: id }, world),
        }));
      },
    }),
    createTemplate: template<Target, RigState>((state, [section]) => {
      if (section) state.target = section.data;
    }),
  });

  const types: RigTypes = { rig, shots, targets };
  const inputs = registerInputs(builder, types);

  const take = builder.registerTake('take', {
    title: 'Camera take',
    binding: rig,
    tracks: [shots, targets],
    liveForPass: (live) => ({ ...live, held: false, shot: null, target: null }),
    createRecorder({ take, object, world, on }) {
      // The offsets carry a shot or a target that the old take was already on across the seam.
      const opening = object.state.layers.at(-1);
      if (opening) {
        const offset = object.state.source === 'take' ? ticks(opening.elapsed) : undefined;
        take.begin(shots, cutOf(opening), take.start, offset ? { offset } : {});
      }
      const followed = object.sections(targets).at(take.start);
      const offset = followed && ticks((followed.offset ?? 0) + take.start - followed.start);
      take.begin(targets, object.state.target, take.start, offset ? { offset } : {});

      const { dissolveSeconds } = object.data;
      const { rate } = world.song;
      on(inputs.cut, (value, at) => {
        const dissolve = snapToFrame(seconds(value.seconds ?? dissolveSeconds), rate);
        take.begin(shots, value.cut, at, value.dissolve && at > 0 ? { dissolve } : {});
      });
      on(inputs.fly, flightRecorder(types, take));
      on(inputs.follow, (target, at) => take.begin(targets, target, at));
    },
  });

  registerCommands(builder, types, inputs);
  registerCutCommands(builder, types);
  registerBankCommands(builder, types);
  registerFlightCommands(builder, types, inputs);
  registerSourceCommands(builder, types, inputs);
  registerStandInCommands(builder, types, inputs);
  builder.registerQuery(rig, moveAt, (object, world, time) => moveName(types, object, world, time));
  builder.registerSwitcher({
    ...createSwitcher(types),
    cutInput: inputs.cut,
    importTake: takeImporter(types, take),
  });
  return { ...types, take, cut: inputs.cut };
});
