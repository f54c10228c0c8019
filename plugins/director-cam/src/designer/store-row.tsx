import type { WindowKit } from '@sequoia/sdk/view';
import type { ReactNode } from 'react';
import { slotKey } from '../model';
import { rigIn, SLOTS } from '../rig-lookup';
import type { Designer } from './designer';
import type { Destination, Draft } from './draft';
import { Menu } from './fields';
import { reachOf } from './storing';

const valueFor = (place: Destination): string =>
  JSON.stringify('slot' in place ? { bank: place.bank, slot: place.slot } : place);

/** Where the draft goes, and what else that changes. */
export function StoreRow({
  kit,
  designer,
  draft,
}: {
  kit: WindowKit;
  designer: Designer;
  draft: Draft;
}): ReactNode {
  const { t, CommandButton } = kit;
  const { destination, section } = draft;
  const {
    banks = [],
    cuts = 0,
    otherSongs = [],
  } = kit.useWorld((world) => {
    const rig = rigIn(designer.types, world);
    return {
      banks: rig?.data.banks.map(({ name, shots }) => ({ name, shots: shots.map((shot) => shot?.name) })),
      ...(rig && reachOf(designer.types, rig, destination, world)),
    };
  });
  const taken = 'slot' in destination && banks[destination.bank - 1]?.shots[destination.slot - 1];
  const shared = otherSongs.length > 0;
  return (
    <div className="designer-row">
      <Menu
        label={t('Store in')}
        value={valueFor(destination)}
        onChange={(value) =>
          designer.edit((now) => ({ ...now, destination: JSON.parse(value) as Destination }))
        }
      >
        {section && <option value={valueFor({ section })}>{t('This cut of the take')}</option>}
        {[...banks, { name: t('New bank'), shots: [] }].map(({ name, shots }, i) => (
          <optgroup key={valueFor({ bank: i + 1, slot: 1 })} label={name}>
            {SLOTS.map((slot) => (
              <option key={slot} value={valueFor({ bank: i + 1, slot })}>
                {`${slotKey(slot)} · ${shots[slot - 1] ?? t('empty')} (${name})`}
              </option>
            ))}
          </optgroup>
        ))}
      </Menu>
      <CommandButton command="designer.store">
        <b>{shared ? t('Store here') : taken ? t('Replace') : t('Store')}</b>
      </CommandButton>
      {shared && <CommandButton command="designer.storeEverywhere">{t('Everywhere')}</CommandButton>}
      <span className={`designer-note ${shared ? 'warning' : 'hint'}`}>
        {shared
          ? t('Also used in {0}', otherSongs.join(', '))
          : cuts > 0 && t('Cuts that will change: {0}', cuts)}
      </span>
      <CommandButton command="designer.clearSlot" disabled={!taken}>
        {t('Clear slot')}
      </CommandButton>
      <CommandButton command="camera.addBank">{t('Add bank')}</CommandButton>
      <CommandButton command="camera.renameBank">{t('Rename bank')}</CommandButton>
      <CommandButton command="designer.close">{t('Close')}</CommandButton>
    </div>
  );
}
