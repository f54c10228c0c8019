import { Refusal, toSeconds } from '@sequoia/sdk';
import type { ViewBuilder, ViewCommand, ViewContext } from '@sequoia/sdk/view';
import { FLOWN_LOOK } from '../cameras';
import { currentBank, slotKey } from '../model';
import { requireRig, SLOTS } from '../rig-lookup';
import type { Designer } from './designer';
import { addKey, changeKey, type Draft, deleteKey, goToKey, keyOf, stanceIn, stillAtKey } from './draft';
import { FlightLog, nowInSeconds } from './flight-log';
import { FLYING, FLYING_KEYS } from './flying-keys';
import { draftOfFlight, draftOfPreview, draftOfSlot, freeSlot } from './opening';
import type { Motion } from './steering';
import { store } from './storing';

/** How far one press goes, in seconds at full speed. Held keys are the pilot's. */
const NUDGE = 0.08;

/** The commands that have the keys of preview and take. */
const ON_CUTTING_KEYS = ['open', 'store'];

type Keys = NonNullable<ViewCommand['keys']>;
const flying = (...keys: Keys): Keys => keys.map((key) => ({ ...key, when: FLYING }));
const slotKeys = (modifier: string): Keys =>
  flying(...SLOTS.map((slot) => ({ key: `${modifier}+${slotKey(slot)}`, args: { slot } })));

export function registerDesignerCommands(builder: ViewBuilder, designer: Designer): void {
  const { types } = designer;
  const command = <Args extends object>(
    name: string,
    title: string,
    keys: Keys,
    run: (args: Partial<Args>, context: ViewContext) => unknown,
  ): void =>
    builder.registerCommand(`designer.${name}`, {
      title,
      keys,
      run,
      ...(ON_CUTTING_KEYS.includes(name) && { applies: () => !designer.live }),
    });

  const fromPreview = ({ world, t }: ViewContext): Draft =>
    draftOfPreview(types, requireRig(types, world), world, t('New shot'));
  const inCurrentBank = (slot: number, { world }: ViewContext): { bank: number; slot: number } => {
    const { data, live } = requireRig(types, world);
    return { bank: currentBank(data, live) + 1, slot };
  };
  /** Nothing is modal, so the question "discard it?" is a refusal that doesn't come twice. */
  const letGoOfDraft = (): void => {
    if (!designer.state) return;
    const state = designer.designing;
    if (!state.unstored) return;
    designer.set({ ...state, unstored: false });
    throw new Refusal('This shot is not stored yet. Store it, or do that again to discard it');
  };
  const land = ({ world, run }: ViewContext): Promise<boolean> => {
    designer.land(!!requireRig(types, world).take?.recording);
    return run('camera.land');
  };
  const close = async (context: ViewContext): Promise<void> => {
    if (designer.state?.flight) await land(context);
    else letGoOfDraft();
    designer.set(undefined);
  };

  command('toggle', 'Design a shot, from the one on preview', [{ key: 'Shift+F' }], (_, context) =>
    designer.state ? close(context) : designer.set({ draft: fromPreview(context) }),
  );
  command('close', 'Close the shot designer', flying({ key: 'Escape' }), (_, context) => close(context));
  command<{ slot: number }>('open', 'Design the shot in a slot', slotKeys('Shift'), ({ slot }, context) => {
    const { world, t } = context;
    const rig = requireRig(types, world);
    letGoOfDraft();
    designer.set({
      draft: draftOfSlot(rig, slot ? inCurrentBank(slot, context) : freeSlot(rig), world, t('New shot')),
    });
  });
  command(
    'editPath',
    'Edit the keys of a hand-flown shot',
    [{ key: 'Shift+J' }],
    (_, { world, selection }) => {
      const draft = draftOfFlight(types, requireRig(types, world), world, selection.sections);
      letGoOfDraft();
      designer.set({ draft });
    },
  );

  command('fly', 'Fly the camera on program, or stop', [{ key: 'Shift+G' }], async (_, context) => {
    if (designer.state?.flight) return land(context);
    if (!designer.state?.onlyPlaced) letGoOfDraft();
    const { world, run, t } = context;
    const from = designer.state?.draft ?? fromPreview(context);
    const stance = stanceIn(stillAtKey(from), 0);
    const draft = {
      ...from,
      name: t('Hand-flown'),
      color: FLOWN_LOOK.color,
      destination: freeSlot(requireRig(types, world)),
      section: undefined,
    };
    const before = designer.state;
    designer.set({ draft, flight: new FlightLog(stance, (samples) => void run('camera.fly', { samples })) });
    const { subject, part } = from.design;
    return (await run('camera.takeOff', { subject, part, stance })) || designer.set(before);
  });
  command<Motion>(
    'nudge',
    'Nudge the camera',
    flying(...FLYING_KEYS.map(({ key, title, motion }) => ({ key, title, args: motion, repeats: true }))),
    (motion) =>
      designer.steer(
        Object.fromEntries(Object.entries(motion).map(([axis, by]) => [axis, by * NUDGE])),
        NUDGE,
      ),
  );
  command('centre', 'Aim at the subject again', flying({ key: 'F' }), () =>
    designer.edit((draft) => changeKey(draft, { side: 0, rise: 0, depth: 0 })),
  );

  /** For a cut, the playhead goes along, so that the performers are where they were at that key. */
  const show = (key: number, { world, run }: ViewContext): unknown => {
    const state = designer.designing;
    const draft = goToKey(state.draft, key);
    designer.set({ draft, unstored: state.unstored });
    const rig = requireRig(types, world);
    const cut = rig.sections(types.shots).sections.find(({ id }) => id === draft.section);
    if (!cut || rig.take?.recording) return undefined;
    const at = toSeconds(cut.start - (cut.offset ?? 0)) + keyOf(draft).at;
    const within = Math.max(
      toSeconds(cut.start),
      Math.min(at, toSeconds(cut.end) - world.song.rate.den / world.song.rate.num),
    );
    return run('transport.seek', { to: `${within.toFixed(4)}s` });
  };
  command<{ by: number; key: number }>(
    'key',
    'Go to a key of the move',
    flying(
      { key: ',', args: { by: -1 }, title: 'Start of the move, or previous key', repeats: true },
      { key: '.', args: { by: 1 }, title: 'End of the move, or next key', repeats: true },
    ),
    ({ by = 1, key }, context) => show(key ?? designer.designing.draft.key + by, context),
  );
  command('addKey', 'Add a key to the move', flying({ key: 'I' }, { key: 'Insert' }), () =>
    designer.edit(addKey),
  );
  command('deleteKey', 'Delete this key of the move', flying({ key: 'Delete' }, { key: 'Backspace' }), () =>
    designer.edit(deleteKey),
  );
  command('audition', 'Audition the move', flying({ key: 'P' }), () => {
    const state = designer.designing;
    designer.set({ ...state, audition: state.audition === undefined ? nowInSeconds() : undefined });
  });
  command('settings', "Go to the shot's name and settings", flying({ key: 'F2' }), () => {
    const field = document.querySelector<HTMLElement>('.designer :is(input, select)');
    if (!field) throw new Refusal('Open the shot designer first');
    field.focus();
  });

  command<{ slot: number }>('slot', 'Choose the slot to store in', slotKeys('Alt'), ({ slot }, context) => {
    const destination = slot ? inCurrentBank(slot, context) : freeSlot(requireRig(types, context.world));
    designer.edit((draft) => ({ ...draft, destination }));
  });
  command('store', 'Store the designed shot', flying({ key: 'Enter' }), (_, context) =>
    store(designer, false, context),
  );
  command(
    'storeEverywhere',
    'Store the designed shot for every song',
    flying({ key: 'Shift+Enter' }),
    (_, context) => store(designer, true, context),
  );
  command('clearSlot', "Clear the designer's slot", flying({ key: 'Shift+Delete' }), (_, { run }) => {
    const { destination } = designer.designing.draft;
    if ('section' in destination) throw new Refusal('This shot is in no slot');
    return run('camera.clearSlot', destination);
  });
}
