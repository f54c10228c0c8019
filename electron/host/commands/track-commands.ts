import { createTrack, type Group, Refusal, type Sequence, type Track, z } from '@sequoia/sdk';
import { unusable } from '@sequoia/sdk/internal';
import { pick } from '../editing/lanes';
import { withChosenFiles } from '../session/chosen-files';
import { parsed } from '../storage/check-show';
import {
  type CommandTable,
  choiceArg,
  dataArg,
  edit,
  type HostCommand,
  nameArg,
  sectionsArg,
} from './host-command';
import {
  bindingChoices,
  bindingIn,
  ownTrackTypes,
  shift,
  trackById,
  trackChoices,
  typeChoices,
} from './lookup';

const track = z.string().meta({ title: 'Track' });

/** A binding's own tracks, among which the one with this id is. */
function siblingsOf(song: Sequence, id: string): { tracks: Track[]; target: Track } {
  const target = trackById(song, id);
  const tracks = song.bindings.find((binding) => binding.tracks.includes(target))?.tracks;
  if (!tracks) throw new Refusal("A take's tracks are set by its type; delete the take, or its sections");
  return { tracks, target };
}

function trackSwitch(title: string, key: string, name: 'muted' | 'solo' | 'locked'): HostCommand {
  return edit({
    title,
    args: z.strictObject({
      track: z
        .string()
        .optional()
        .describe("A track's or a group's id; by default the tracks of the sections"),
      sections: sectionsArg,
      on: z.boolean().optional(),
    }),
    keys: [{ key }],
    run({ track: id, sections, on }, context) {
      const { song } = context;
      const group = song.groups.find((one) => one.id === id);
      const members = song.bindings
        .filter((binding) => group && binding.group === group.id)
        .flatMap((binding) => binding.tracks);
      const named = (): (Track | Group)[] =>
        group ? (name === 'locked' ? members : [group]) : [trackById(song, id ?? '')];
      const targets: Pick<Track, typeof name>[] =
        id === undefined ? pick(context, sections).map((lane) => lane.track) : named();
      const next = on ?? targets.some((target) => !target[name]);
      for (const target of targets) {
        if (next) target[name] = true;
        else delete target[name];
      }
    },
  });
}

export const trackCommands: CommandTable = {
  'track.add': edit({
    title: 'Add a track',
    args: z.strictObject({
      binding: choiceArg.meta({ title: 'Object' }),
      type: z.string().optional().meta({ title: 'Kind' }),
    }),
    keys: [{ key: 'Alt+K' }],
    ask(world, given) {
      const bindings = bindingChoices(world, (one) => ownTrackTypes(world, one.type).length > 0);
      const { type } = bindingIn({ world, song: world.song }, given.binding ?? String(bindings.value));
      const types = typeChoices(ownTrackTypes(world, type));
      return { ...(given.binding === undefined && { binding: bindings }), type: types };
    },
    run(args, context) {
      const owner = bindingIn(context, args.binding);
      const type = ownTrackTypes(context.world, owner.type).find(({ id }) => id === (args.type ?? id));
      if (!type) throw new Refusal(`A ${owner.type} takes no ${args.type ?? 'other'} track`);
      owner.tracks.push(createTrack(type));
    },
  }),
  'track.rename': edit({
    title: 'Rename a track',
    args: z.strictObject({ track, name: nameArg }),
    keys: [{ key: 'Ctrl+Alt+K' }],
    ask: (world, given) => ({
      ...(given.track === undefined && { track: trackChoices(world) }),
      name: { value: given.track && trackById(world.song, given.track).name },
    }),
    run(args, { song }) {
      trackById(song, args.track).name = args.name;
    },
  }),
  'track.update': edit({
    title: 'Change a track',
    args: z.strictObject({ track, data: dataArg.unwrap() }),
    run(args, context) {
      const before = trackById(context.world.song, args.track);
      const type = context.world.registry.tracks.get(before.type);
      const why = unusable(before, type);
      if (!type || why) throw new Refusal(why);
      if (before.locked) throw new Refusal(`The track ${before.name ?? type.title} is locked`);
      const data = { ...(before.data as object), ...withChosenFiles(args.data, context) };
      trackById(context.song, args.track).data = parsed(type.model, data, '');
    },
  }),
  'track.move': edit({
    title: 'Reorder a track',
    args: z.strictObject({
      track,
      by: z.int().meta({ title: 'Places down', description: 'Negative moves it up' }),
    }),
    keys: [{ key: 'Ctrl+Alt+Shift+K' }],
    ask: (world) => ({ track: trackChoices(world), by: { value: -1 } }),
    run(args, { song }) {
      const { tracks, target } = siblingsOf(song, args.track);
      shift(tracks, target, args.by);
    },
  }),
  'track.remove': edit({
    title: 'Remove a track',
    args: z.strictObject({ track }),
    keys: [{ key: 'Alt+Shift+K' }],
    ask: (world) => ({ track: trackChoices(world) }),
    run(args, { song }) {
      const { tracks, target } = siblingsOf(song, args.track);
      tracks.splice(tracks.indexOf(target), 1);
    },
  }),
  'track.mute': trackSwitch('Mute', 'Shift+M', 'muted'),
  'track.solo': trackSwitch('Solo', 'Shift+S', 'solo'),
  'track.lock': trackSwitch('Lock', 'Shift+K', 'locked'),
};
