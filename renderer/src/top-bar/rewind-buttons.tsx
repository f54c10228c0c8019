import type { PointerEvent, ReactNode } from 'react';
import { useApp } from '../app';
import { Icon } from '../controls/icon';
import { commandItem, MenuButton } from '../controls/menu-button';
import type { PopupItem } from '../controls/popup-list';
import { t } from '../language/t';
import { useCell } from '../replica/signal';

const REPLAY_SPEEDS = [1, 0.5, 0.25, -1];

/** The button that rewinds while it is held, how much history there is, and all else that uses the history. */
export function RewindButtons(): ReactNode {
  const { replica, commands } = useApp();
  const state = useCell(replica.rewind);
  const on = useCell(replica.reel)?.on;
  if (!state) return null;
  const { kept, settings } = state;
  const key = commands.keyFor('rewind.start');
  const hold = (event: PointerEvent<HTMLButtonElement>): void => {
    if (event.button !== 0) return;
    const button = event.currentTarget;
    const listening = new AbortController();
    const letGo = (end: Event): void => {
      listening.abort();
      void commands.run('rewind.stop', {}, end);
    };
    button.setPointerCapture(event.pointerId);
    button.addEventListener('lostpointercapture', letGo, listening);
    addEventListener('blur', letGo, listening);
    void commands.run('rewind.start', {}, event);
  };
  const replays = (target: string, label: string): PopupItem[] =>
    commandItem(commands, 'replay.start', label, { on: target });
  const items = (): PopupItem[] => [
    ...commandItem(commands, 'rewind.keep', t('Keep that as a take')),
    ...replays('preview', t('Replay {0} s on preview', settings.replaySeconds)),
    ...replays('program', t('Replay {0} s on program', settings.replaySeconds)),
    ...(on && on !== 'show' ? commandItem(commands, 'view.present', t('End the replay')) : []),
    {
      label: t('Replay speed: {0}×', settings.replaySpeed),
      detail: t('Click for the next'),
      repeats: true,
      choose: () =>
        commands.run('replay.settings', {
          speed: REPLAY_SPEEDS[(REPLAY_SPEEDS.indexOf(settings.replaySpeed) + 1) % REPLAY_SPEEDS.length],
        }),
    },
    ...commandItem(commands, 'replay.settings', t('Replay length and speed…')),
    ...commandItem(commands, 'rewind.settings', t('History length and sampling…')),
    ...commandItem(commands, 'rewind.clear', t('Clear the rewind history')),
  ];
  return (
    <div className="split-button rewind">
      <button
        type="button"
        aria-label={t('Rewind while held')}
        aria-pressed={on === 'show'}
        title={key ? `${t('Rewind while held')} (${key})` : t('Rewind while held')}
        onPointerDown={hold}
        // Enter and Space can't be held on a button, so they start and stop it.
        onClick={(event) =>
          event.detail === 0 && void commands.run(on === 'show' ? 'rewind.stop' : 'rewind.start')
        }
      >
        <Icon name="rewind" />
        {key && <kbd>{key}</kbd>}
      </button>
      <MenuButton title={t('Keep that, replay, and the rewind history')} className="more kept" items={items}>
        <small>{t('{0} s', kept)}</small>
        <Icon name="open" />
      </MenuButton>
      <i style={{ width: `${Math.min(100, (100 * kept) / settings.seconds)}%` }} />
    </div>
  );
}
