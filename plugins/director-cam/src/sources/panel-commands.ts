import { Refusal } from '@sequoia/sdk';
import type { ViewBuilder, ViewCommand, ViewContext } from '@sequoia/sdk/view';
import type { RigTypes } from '../handles';
import { BANK_SIZE, slotKey } from '../model';
import { bankNumber, requireRig, SLOTS } from '../rig-lookup';
import { previewed } from '../switcher';
import { type ChosenSlot, type Place, SOURCING } from './chosen-slot';
import { isVideo, VIDEOS } from './videos';

type Keys = NonNullable<ViewCommand['keys']>;
const sourcing = (...keys: Keys): Keys => keys.map((key) => ({ ...key, when: SOURCING }));

/** The browser's own dialog, as the app's picks only one file. It never answers if it is cancelled. */
function pickVideos(onPicked: (files: File[]) => void): void {
  const accept = VIDEOS.map((extension) => `.${extension}`).join();
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, accept });
  input.onchange = () => onPicked([...(input.files ?? [])]);
  input.click();
}

/** Puts videos in a slot and those after it, in the order of their names. Resolves with whether all went in. */
async function fill(
  files: readonly File[],
  { bank, slot }: Place,
  { addFile }: ViewContext,
): Promise<boolean> {
  const other = files.find(({ name }) => !isVideo(name));
  if (other) throw new Refusal(`${other.name} is not a video; a camera takes ${VIDEOS.join(', ')}`);
  const room = BANK_SIZE - slot + 1;
  if (files.length > room)
    throw new Refusal(`There are ${files.length} videos, and from this slot the bank has room for ${room}`);
  const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  for (const [i, file] of sorted.entries())
    if (!(await addFile(file, 'camera.setVideo', { bank, slot: slot + i }))) return false;
  return files.length > 0;
}

/** What only a window can do for sources: open the panel, and take files. */
export function registerPanelCommands(builder: ViewBuilder, types: RigTypes, chosen: ChosenSlot): void {
  const command = <Args extends object>(
    name: string,
    info: Omit<ViewCommand, 'run'>,
    run: (args: Partial<Args>, context: ViewContext) => unknown,
  ): void => builder.registerCommand(`source.${name}`, { ...info, run });

  /** By default the slot that is open, or else the one on preview. */
  const placeOf = ({ slot, bank }: Partial<Place>, { world }: ViewContext): Place => {
    const rig = requireRig(types, world);
    if (slot) return { slot, bank: bankNumber(rig, bank) };
    const { placed } = previewed(types, rig, world) ?? {};
    return chosen.state ?? { slot: placed?.slot ?? 1, bank: placed?.bank ?? bankNumber(rig) };
  };
  const tellIfUnseen = ({ bank, slot }: Place, { world, notify, t }: ViewContext): void => {
    const { data, live } = requireRig(types, world);
    if (data.banks[bank - 1]?.shots[slot - 1]?.device && !live.rehearsing)
      notify(t('This slot is a live camera; switch to Rehearsal to see its video'));
  };

  const slotKeys = SLOTS.map((slot) => ({ key: `Shift+${slotKey(slot)}`, args: { slot } }));
  command<Place>(
    'open',
    {
      title: "Choose a slot's source: a capture device or a video",
      keys: [{ key: 'Alt+Shift+U' }, ...sourcing(...slotKeys)],
    },
    (args, context) => chosen.set(placeOf(args, context)),
  );
  command('close', { title: 'Close the source panel', keys: sourcing({ key: 'Escape' }) }, () =>
    chosen.set(undefined),
  );
  command<Place>(
    'chooseVideo',
    { title: "Choose the slot's video for this song", keys: sourcing({ key: 'O' }) },
    async (args, context) => {
      const place = placeOf(args, context);
      const request = { title: context.t("Choose the slot's video for this song"), extensions: VIDEOS };
      if (await context.addFile(request, 'camera.setVideo', place)) tellIfUnseen(place, context);
    },
  );
  command<{ frames: number }>(
    'nudge',
    {
      title: "Nudge the offset of a slot's video",
      needs: ['frames'],
      keys: sourcing(
        { key: ',', args: { frames: -1 }, title: 'An earlier frame of the video', repeats: true },
        { key: '.', args: { frames: 1 }, title: 'A later frame of the video', repeats: true },
        { key: '<', args: { frames: -10 }, title: 'Ten frames earlier in the video', repeats: true },
        { key: '>', args: { frames: 10 }, title: 'Ten frames later in the video', repeats: true },
      ),
    },
    ({ frames }, context) => context.run('camera.nudgeVideo', { ...placeOf({}, context), frames }),
  );
  command<Place & { files: File[] }>(
    'drop',
    { title: 'Put videos in a slot and those after it', needs: ['files'] },
    async ({ files = [], ...args }, context) => {
      const place = placeOf(args, context);
      if (await fill(files, place, context)) tellIfUnseen(place, context);
    },
  );
  command<{ files: File[] }>(
    'bank',
    { title: 'Make a bank of several videos', keys: [{ key: 'Alt+Shift+Y' }] },
    async ({ files }, context) => {
      const { world, run } = context;
      const bank = requireRig(types, world).data.banks.length + 1;
      if (!files) return pickVideos((picked) => void run('source.bank', { files: picked }));
      if (!(await fill(files, { bank, slot: 1 }, context))) return;
      await run('camera.bank', { bank });
      chosen.set({ bank, slot: 1 });
    },
  );
}
