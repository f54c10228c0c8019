import {
  type Binding,
  createBinding,
  createTrack,
  type Group,
  Refusal,
  type Sequence,
  type Track,
  type TrackType,
  z,
} from '@sequoia/sdk';
import {
  addableTypes,
  type Composer,
  playingTracks,
  type Suggestion,
  trackTypesFor,
  unusable,
} from '@sequoia/sdk/internal';
import { changedData } from '../editing/changed-data';
import { removeBinding } from '../editing/grouping';
import { pick } from '../editing/lanes';
import { withChosenFiles } from '../session/chosen-files';
import {
  type CommandTable,
  choiceArg,
  colorArg,
  dataArg,
  edit,
  type HostCommand,
  type HostEdit,
  nameArg,
  placesArg,
  sectionsArg,
} from './host-command';
import { bindingChoices, bindingIn, shift, trackById, trackChoices, typeChoices } from './lookup';
import { addObject } from './new-bindings';

const track = z.string().meta({ title: 'Track' });

/** One of a binding's own tracks, with the binding. */
function ownTrack(song: Sequence, id: string): { owner: Binding; target: Track } {
  const target = trackById(song, id);
  const owner = song.bindings.find((binding) => binding.tracks.includes(target));
  if (!owner) throw new Refusal("A take's tracks are set by its type; delete the take, or its sections");
  return { owner, target };
}

/** What a track of a type could go on: one of the song's objects or, as null, something new. */
function placesFor(world: Composer, track: TrackType): Suggestion {
  const type = track.binding;
  if (!type) return bindingChoices(world, (one) => trackTypesFor(world, one).includes(track));
  if (type.objectless)
    return { value: null, choices: [{ value: null, label: 'Nothing; it runs by itself' }] };
  const { value = null, choices = [] } = bindingChoices(world, (one) => one.type === type.id);
  return { value, choices: [...choices, { value: null, label: 'A new object', detail: type.title }] };
}

/** With no binding named, a track goes on the one object that it could be meant for, or else on a new one. */
function addAnywhere(context: HostEdit, type: TrackType, anew: boolean): void {
  const { world, song } = context;
  const tracks = [createTrack(type)];
  const { binding } = type;
  if (!binding) {
    const [only, ...more] = world.song.bindings.filter((one) => trackTypesFor(world, one).includes(type));
    if (!only || anew || more.length > 0)
      throw new Refusal(`${type.id} could go on several objects; name one as the binding`);
    bindingIn(context, only.id).tracks.push(...tracks);
    return;
  }
  const ofType = <One extends { type: string }>(list: One[]): One[] =>
    anew || binding.objectless ? [] : list.filter((one) => one.type === binding.id);
  const [bound, objects] = [ofType(song.bindings), ofType(world.show.objects)];
  if ((bound.length || objects.length) > 1)
    throw new Refusal(`${type.id} could go on several objects; name one as the binding`);
  if (bound[0]) bound[0].tracks.push(...tracks);
  else if (objects[0]) song.bindings.push(createBinding(objects[0], { tracks }));
  else addObject(context, binding, { tracks });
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
        .flatMap(playingTracks);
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
      binding: choiceArg
        .nullable()
        .optional()
        .meta({ title: 'Bound to', description: 'By default the only object that fits; null for a new one' }),
      type: z.string().optional().meta({ title: 'Kind' }),
    }),
    keys: [{ key: 'Alt+K' }],
    ask(world, given) {
      if (given.binding != null) {
        const owner = bindingIn({ world, song: world.song }, given.binding);
        const types = trackTypesFor(world, owner);
        if (types.length === 0) throw new Refusal(`A ${owner.type} takes no other track`);
        return { type: typeChoices(types) };
      }
      const types = addableTypes(world);
      const type = types.find(({ id }) => id === given.type) ?? types[0];
      return { type: typeChoices(types), binding: type && placesFor(world, type) };
    },
    run(args, context) {
      if (args.binding == null) {
        const type = addableTypes(context.world).find(({ id }) => id === args.type);
        if (type) return addAnywhere(context, type, args.binding === null);
        const known = addableTypes(context.world).map(({ id }) => id);
        throw new Refusal(`Name the type of the track to add, one of ${known.join(', ')}`);
      }
      const owner = bindingIn(context, args.binding);
      const type = trackTypesFor(context.world, owner).find(({ id }) => id === (args.type ?? id));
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
    args: z.strictObject({ track, data: dataArg, color: colorArg, unscaled: z.boolean().optional() }),
    run(args, context) {
      const target = trackById(context.song, args.track);
      if (args.color === null) delete target.color;
      else if (args.color) target.color = args.color;
      if (args.unscaled === false) delete target.unscaled;
      else if (args.unscaled) target.unscaled = true;
      if (!args.data) return;
      const before = trackById(context.world.song, args.track);
      const type = context.world.registry.tracks.get(before.type);
      const why = unusable(before, type);
      if (!type || why) throw new Refusal(why);
      if (before.locked) throw new Refusal(`The track ${before.name ?? type.title} is locked`);
      target.data = changedData(type, before, withChosenFiles(args.data, context));
    },
  }),
  'track.move': edit({
    title: 'Reorder a track',
    args: z.strictObject({
      track,
      by: placesArg,
    }),
    keys: [{ key: 'Ctrl+Alt+Shift+K' }],
    ask: (world) => ({ track: trackChoices(world), by: { value: -1 } }),
    run(args, { song }) {
      const { owner, target } = ownTrack(song, args.track);
      shift(owner.tracks, target, args.by);
    },
  }),
  'track.remove': edit({
    title: 'Remove a track',
    args: z.strictObject({ track }),
    keys: [{ key: 'Alt+Shift+K' }],
    ask: (world) => ({ track: trackChoices(world) }),
    run(args, { song }) {
      const { owner, target } = ownTrack(song, args.track);
      owner.tracks.splice(owner.tracks.indexOf(target), 1);
      // A binding that refers to nothing was there only for its tracks.
      if (owner.object === null && owner.tracks.length + owner.takes.length === 0) removeBinding(song, owner);
    },
  }),
  'track.mute': trackSwitch('Mute', 'Shift+M', 'muted'),
  'track.solo': trackSwitch('Solo', 'Shift+S', 'solo'),
  'track.lock': trackSwitch('Lock', 'Shift+K', 'locked'),
};
