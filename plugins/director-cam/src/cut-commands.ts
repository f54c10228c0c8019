import {
  type CustomBuilder,
  clearRange,
  createSection,
  type EditContext,
  type Id,
  Refusal,
  type Section,
  sectionIndex,
  type Track,
  type TrackType,
  type World,
  z,
} from '@sequoia/sdk';
import type { RigTypes, RigView } from './handles';
import { type Cut, GROUP, plainCut, slotKey, type Target } from './model';
import { requireRig, SLOTS, shotIn, slotArg } from './rig-lookup';
import { songTargets } from './song-targets';

const sections = z.array(z.string()).optional().describe('Ids of shots; by default the one at the playhead');

/** The draft of a track of the rig's active take. */
export function draftTrack(rig: RigView, type: TrackType, { song }: EditContext): Track {
  const track = song.bindings
    .find(({ id }) => id === rig.binding?.id)
    ?.takes.find(({ id }) => id === rig.take?.id)
    ?.tracks.find((one) => one.type === type.id);
  if (!track) throw new Refusal('This song has no camera take yet; press R to record one');
  return track;
}

/** The shots among `ids` or, with none named, the one at the playhead. A muted track counts too. */
function chosenCuts(types: RigTypes, rig: RigView, world: World, ids: readonly Id[] = []): Section<Cut>[] {
  const track = rig.take?.tracks.find(({ type }) => type === types.shots.id);
  if (!track) return [];
  const found = ids.length > 0 ? ids.map((id) => track.sections[id]) : [sectionIndex(track).at(world.time)];
  return found.filter((section) => section !== undefined) as Section<Cut>[];
}

function requireCuts(types: RigTypes, rig: RigView, world: World, ids?: readonly Id[]): Section<Cut>[] {
  const cuts = chosenCuts(types, rig, world, ids);
  if (cuts.length > 0) return cuts;
  throw new Refusal(
    ids?.length
      ? 'Nothing that is selected is a shot of the active take'
      : 'There is no shot at the playhead',
  );
}

/** Edits that change what a cut shows, and leave it where it is. */
export function registerCutCommands(builder: CustomBuilder, types: RigTypes): void {
  builder.registerCommand('camera.swap', {
    kind: 'edit',
    title: 'Swap the camera, keep the cut',
    args: z.strictObject({ slot: slotArg, sections }),
    keys: SLOTS.map((slot) => ({ key: `Alt+${slotKey(slot)}`, args: { slot } })),
    run(args, context) {
      const rig = requireRig(types, context.world);
      const { shot } = shotIn(rig, args.slot);
      const track = draftTrack(rig, types.shots, context);
      for (const { offset: _, ...cut } of requireCuts(types, rig, context.world, args.sections)) {
        // The old camera's lens, move and place in that move mean nothing to the new one.
        if (cut.data.shot !== shot.id) track.sections[cut.id] = { ...cut, data: plainCut(shot.id) };
      }
    },
  });

  builder.registerCommand('camera.setTarget', {
    kind: 'edit',
    title: 'Set who a shot follows',
    args: z.strictObject({
      sections,
      target: z
        .string()
        .nullable()
        .optional()
        .meta({ title: 'Follow', description: "A target's id or name; by default the whole group" }),
    }),
    keys: [{ key: 'Shift+H' }],
    ask(world, given) {
      const rig = requireRig(types, world);
      const [first] = chosenCuts(types, rig, world, given.sections);
      const targets = songTargets(rig.data, world).map((id) => ({
        value: id,
        label: world.object(id)?.name ?? id,
        named: true,
      }));
      return {
        target: {
          value: rig.sections(types.targets).at(first?.start ?? world.time)?.data.object ?? null,
          choices: [{ value: null, label: 'Group' }, ...targets],
        },
      };
    },
    run({ sections: ids, target }, context) {
      const { world } = context;
      const rig = requireRig(types, world);
      const object = target
        ? rig.data.targets.find((id) => id === target || world.object(id)?.name === target)
        : null;
      if (object === undefined) throw new Refusal(`"${target}" is not one of the rig's targets`);
      const track = draftTrack(rig, types.targets, context);
      for (const { start, end } of requireCuts(types, rig, world, ids)) {
        const before = sectionIndex(track).at(start) as Section<Target> | undefined;
        if (before?.data.object === object && before.end >= end) continue;
        const section = createSection(types.targets, { start, end }, { ...(before?.data ?? GROUP), object });
        clearRange(track, section);
        track.sections[section.id] = section;
      }
    },
  });
}
