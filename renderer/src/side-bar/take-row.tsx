import type { ObjectView, Take } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import { cutTrack, findRig } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { InlineEditor } from '../controls/inline-editor';
import { commandItem, MenuButton } from '../controls/menu-button';
import type { PopupItem } from '../controls/popup-list';
import { t } from '../language/t';

function sizeOf(world: Composer, take: Take): string {
  const rig = findRig(world);
  const cuts = rig && cutTrack(rig, take);
  const count = Object.keys((cuts ?? take.tracks[0])?.sections ?? {}).length;
  if (cuts) return count === 1 ? t('1 cut') : t('{0} cuts', count);
  // Beside the recording mark, the word would crowd out the take's name.
  if (take.recording) return String(count);
  return count === 1 ? t('1 section') : t('{0} sections', count);
}

export function TakeRow({
  world,
  object,
  take,
}: {
  world: Composer;
  object: ObjectView;
  take: Take;
}): ReactNode {
  const { commands } = useApp();
  const [renaming, setRenaming] = useState(false);
  const active = take === object.take;
  const args = { binding: object.id, take: take.id };
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (active) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  // The keys act on the camera rig's active take, so only its menu shows them.
  const which = active && object === findRig(world)?.object ? {} : args;
  const items = (): PopupItem[] => [
    ...commandItem(commands, 'take.rename', t('Rename…'), which),
    ...commandItem(commands, 'take.star', take.starred ? t('Remove the star') : t('Star'), which),
    ...commandItem(commands, 'take.duplicate', t('Duplicate'), which),
    ...(active ? [] : commandItem(commands, 'take.useRange', t('Use its marked range, or this part'), args)),
    ...commandItem(commands, 'take.remove', t('Delete'), which),
  ];
  return (
    <li ref={ref} onDoubleClick={(event) => (event.target as Element).closest('.row') && setRenaming(true)}>
      <CommandButton command="take.activate" args={args} className="row" pressed={active}>
        <span title={take.name}>{take.name}</span>
        <small className={take.recording ? 'recording' : undefined}>
          {take.recording && <Icon name="record" />}
          {sizeOf(world, take)}
        </small>
      </CommandButton>
      <CommandButton
        command="take.star"
        args={args}
        className="star"
        pressed={take.starred === true}
        title={t('Star {0}', take.name)}
      >
        <Icon name="star" />
      </CommandButton>
      <MenuButton title={t('More for {0}', take.name)} className="more" items={items}>
        <Icon name="more" />
      </MenuButton>
      {renaming && (
        <InlineEditor
          label={t('Name')}
          value={take.name}
          onEnd={(name) => {
            setRenaming(false);
            if (name !== undefined) void commands.run('take.rename', { ...args, name });
          }}
        />
      )}
    </li>
  );
}
