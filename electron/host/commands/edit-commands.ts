import { type Composer, Refusal, sectionIndex, snapToFrame, z } from '@sequoia/sdk';
import { cutTrack, parseDuration, splitSection, unusable } from '@sequoia/sdk/internal';
import { parsed } from '../storage/check-show';
import { type CommandTable, command, edit, type HostCommand, timeArg } from './host-command';
import { rigOf, sectionsById, trackById } from './lookup';

const selection = z.array(z.string()).optional().describe('Section ids; by default the shot at the playhead');

/** The named sections, or else the camera take's shot at the playhead. */
function selected(world: Composer, ids: string[] | undefined): string[] {
  if (ids?.length) return ids;
  const rig = rigOf(world);
  const track = cutTrack(rig, rig.object.take);
  const section = track && sectionIndex(track).at(snapToFrame(world.time, world.song.rate));
  if (!section) throw new Refusal('There is no shot at the playhead');
  return [section.id];
}

function trackSwitch(title: string, name: 'muted' | 'solo'): HostCommand {
  return edit({
    title,
    args: z.strictObject({
      track: z.string().describe("A track's or a group's id"),
      on: z.boolean().optional(),
    }),
    run({ track: id, on }, { song }) {
      const target = song.groups.find((group) => group.id === id) ?? trackById(song, id);
      if (on ?? !target[name]) target[name] = true;
      else delete target[name];
    },
  });
}

export const editCommands: CommandTable = {
  'edit.undo': command({
    title: 'Undo',
    keys: [{ key: 'Ctrl+Z', repeats: true }],
    run: (_, { session }) => (session.pass ? session.pass.undoCut() : session.document.undo()),
  }),
  'edit.redo': command({
    title: 'Redo',
    keys: [
      { key: 'Ctrl+Shift+Z', repeats: true },
      { key: 'Ctrl+Y', repeats: true },
    ],
    run(_, { session }) {
      session.refuseWhileRecording('redo');
      session.document.redo();
    },
  }),
  'edit.split': edit({
    title: 'Split',
    args: z.strictObject({ sections: selection }),
    keys: [{ key: 'Ctrl+/' }, { key: 'Ctrl+?' }],
    run({ sections }, context) {
      const { world } = context;
      const time = snapToFrame(world.time, world.song.rate);
      const crossed = sectionsById(context, selected(world, sections)).filter(
        ({ section }) => section.start < time && time < section.end,
      );
      if (crossed.length === 0) {
        throw new Refusal(
          sections?.length ? 'The playhead is not inside the selection' : 'There is already a cut here',
        );
      }
      for (const { track, section } of crossed) splitSection(track, section, time);
    },
  }),
  'section.update': edit({
    title: 'Change section',
    args: z.strictObject({
      sections: selection,
      data: z
        .record(z.string(), z.unknown())
        .optional()
        .describe("Fields of the section's model; null clears one"),
      dissolve: timeArg.optional(),
      notes: z.string().max(10_000).optional(),
    }),
    run({ sections, data, dissolve, notes }, context) {
      const { world } = context;
      for (const { track, section } of sectionsById(context, selected(world, sections))) {
        const type = world.registry.sections.get(section.type);
        const why = unusable(section, type);
        if (!type || why) throw new Refusal(why);
        const changed = { ...section };
        if (data) changed.data = parsed(type.model, { ...(section.data as object), ...data }, '');
        if (dissolve !== undefined)
          changed.dissolve = snapToFrame(parseDuration(dissolve, world.song), world.song.rate);
        if ((changed.dissolve ?? 0) > section.end - section.start && dissolve !== undefined) {
          throw new Refusal("A dissolve can't be longer than its shot");
        }
        if (notes !== undefined) changed.notes = notes;
        if (!changed.dissolve) delete changed.dissolve;
        if (!changed.notes) delete changed.notes;
        track.sections[section.id] = changed;
      }
    },
  }),
  'track.mute': trackSwitch('Mute', 'muted'),
  'track.solo': trackSwitch('Solo', 'solo'),
};
