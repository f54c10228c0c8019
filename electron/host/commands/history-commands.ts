import { Refusal, z } from '@sequoia/sdk';
import { readShow } from '../storage/read-show';
import { GIVEN_NAMES, Versions } from '../storage/versions';
import { type CommandTable, choiceArg, choicesOf, command, type HostContext, nameArg } from './host-command';
import { choose } from './lookup';

const versionsOf = ({ desk, session }: HostContext): Versions => new Versions(desk.home, session.store.path);

export const historyCommands: CommandTable = {
  'edit.undo': command({
    title: 'Undo',
    keys: [{ key: 'Ctrl+Z', repeats: true }],
    run: (_, { session }) =>
      session.pass ? session.recording.undoCut(session.pass) : session.document.undo(),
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
  'edit.history': command({
    title: 'Undo history',
    args: z.strictObject({
      step: z.coerce.number().int().min(0).describe('How many steps are to stand; 0 undoes all'),
    }),
    keys: [{ key: 'Alt+H' }],
    ask(_world, _given, { session: { document } }) {
      const steps = ['As the show was opened', ...document.titles];
      const choices = steps.map((label, i) => ({
        value: String(i),
        label,
        detail: i > document.position ? 'Undone' : undefined,
      }));
      return { step: { value: String(document.position), choices: choices.reverse() } };
    },
    run({ step }, { session }) {
      const { document } = session;
      session.refuseWhileRecording('go back in the history');
      if (step > document.titles.length)
        throw new Refusal(`The history has only ${document.titles.length} steps`);
      while (document.position > step) document.undo();
      while (document.position < step) document.redo();
    },
  }),
  'version.save': command({
    title: 'Save a named version',
    args: z.strictObject({ name: nameArg.max(50) }),
    keys: [{ key: 'Alt+V' }],
    ask: () => ({ name: { value: '' } }),
    async run({ name }, context) {
      context.session.refuseWhileRecording('save a version');
      await context.session.store.save();
      await versionsOf(context).add(name);
      context.desk.log.write('notice', `Saved the version "${name}"`);
    },
  }),
  'version.restore': command({
    title: 'Restore a version or a backup',
    args: z.strictObject({ version: choiceArg }),
    keys: [{ key: 'Alt+Shift+V' }],
    ask(_world, _given, context) {
      const versions = versionsOf(context).list();
      const choices = versions.map(({ id, name, date }) => ({
        value: id,
        label: name,
        named: !Object.values(GIVEN_NAMES).includes(name),
        date: date.toISOString(),
      }));
      return { version: { ...choicesOf(versions), choices } };
    },
    run({ version }, context) {
      const { session, desk } = context;
      session.refuseWhileRecording('restore a version');
      const { path, name } = choose(versionsOf(context).list(), version, 'version');
      session.document.replace(`Restore ${name}`, readShow(path, desk.plugins.builtIns).show);
      desk.plugins.relink(true);
    },
  }),
};
