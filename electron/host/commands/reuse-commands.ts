import { type Binding, type Id, newId, Refusal, type Sequence, type Show, type Track, z } from '@sequoia/sdk';
import { type Composer, recastBinding } from '@sequoia/sdk/internal';
import { freeName } from '../editing/takes';
import { songAfter } from '../session/add-media';
import { type CommandTable, choiceArg, choicesOf, edit, nameArg } from './host-command';
import { bindingChoices, bindingIn, choose } from './lookup';

function copyOfTrack(track: Track): Track {
  const sections = Object.values(track.sections).map((section) => ({ ...section, id: newId() }));
  return { ...track, id: newId(), sections: Object.fromEntries(sections.map((one) => [one.id, one])) };
}

/** The same song under new ids throughout. */
function copyOf(song: Sequence): Sequence {
  const groups = new Map(song.groups.map((group) => [group.id, { ...group, id: newId() }]));
  const bindings = song.bindings.map((binding): Binding => {
    const takes = binding.takes.map((take) => ({
      ...take,
      id: newId(),
      tracks: take.tracks.map(copyOfTrack),
    }));
    const group = groups.get(binding.group ?? '');
    return {
      ...binding,
      ...(group && { group: group.id }),
      id: newId(),
      tracks: binding.tracks.map(copyOfTrack),
      takes,
      activeTake: takes[binding.takes.findIndex(({ id }) => id === binding.activeTake)]?.id ?? null,
    };
  });
  const markers = song.markers.map((marker) => ({ ...marker, id: newId() }));
  return { ...song, id: newId(), markers, groups: [...groups.values()], bindings };
}

function othersOfItsKind({ show }: Composer, { type, object }: Binding): Show['objects'] {
  return show.objects.filter((one) => one.type === type && one.id !== object);
}

export const reuseCommands: CommandTable = {
  'song.duplicate': edit({
    title: 'Duplicate the song',
    args: z.strictObject({
      song: choiceArg.optional().describe('By default the present song'),
      name: nameArg.optional(),
    }),
    keys: [{ key: 'Ctrl+Alt+Shift+N' }],
    ask: ({ show, song }, given) => ({
      name: { value: freeName(show.songs, choose(show.songs, given.song ?? song.id, 'song').name) },
    }),
    run(args, { world, show, session, afterwards }) {
      session.refuseWhileRecording('duplicate a song');
      const source = choose(world.show.songs, args.song ?? world.song.id, 'song');
      const name = args.name ?? freeName(world.show.songs, source.name);
      const copy = { ...copyOf(source), name };
      // Timecode chooses a song by its hour, so the copy needs one of its own.
      copy.startTimecode = songAfter(world, name).startTimecode.slice(0, 2) + source.startTimecode.slice(2);
      show.songs.splice(world.show.songs.indexOf(source) + 1, 0, copy);
      if (!session.playback.playing) afterwards(() => session.playback.transport.cue(copy.id));
    },
  }),
  'binding.rebind': edit({
    title: 'Give its part in this song to another object',
    args: z.strictObject({
      binding: choiceArg.meta({ title: 'The part of' }),
      object: choiceArg.meta({ title: 'Played by' }),
    }),
    keys: [{ key: 'Ctrl+Alt+U' }],
    ask(world, given) {
      const binding = bindingChoices(
        world,
        (one) => one.object !== null && othersOfItsKind(world, one).length > 0,
      );
      const wanted = given.binding ?? (binding.value as Id | undefined);
      const others =
        wanted === undefined ? [] : othersOfItsKind(world, bindingIn({ world, song: world.song }, wanted));
      if (others.length === 0)
        throw new Refusal('The show has no other object of that kind; add one with Alt+O');
      return { binding, object: choicesOf(others) };
    },
    run(args, { world, song, session }) {
      session.refuseWhileRecording('change the cast');
      const { objects } = world.show;
      const binding = bindingIn({ world, song: world.song }, args.binding);
      const from = objects.find(({ id }) => id === binding.object);
      const to = choose(objects, args.object, 'object');
      if (!from) throw new Refusal('That track is bound to nothing');
      if (to.type !== from.type)
        throw new Refusal(`${to.name} is not the same kind of object as ${from.name}`);
      // One that has a part in the song already gets the other's in exchange.
      const swapped = (id: Id): Id => (id === from.id ? to.id : id === to.id ? from.id : id);
      for (const [i, one] of world.song.bindings.entries())
        song.bindings[i] = recastBinding(one, swapped, world.show, world.registry);
    },
  }),
};
