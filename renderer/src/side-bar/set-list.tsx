import { type Sequence, toSeconds } from '@sequoia/sdk';
import { type Composer, rateName } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useRef } from 'react';
import { useApp, useShowMode } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { commandItem, MenuButton } from '../controls/menu-button';
import type { PopupItem } from '../controls/popup-list';
import { minutesOf } from '../language/minutes';
import { t } from '../language/t';

function SongRow({ world, song, place }: { world: Composer; song: Sequence; place: number }): ReactNode {
  const { commands } = useApp();
  const showMode = useShowMode();
  const cued = song === world.song;
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (cued) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [cued]);
  // The keys act on the cued song, so only its menu shows them.
  const which = cued ? {} : { song: song.id };
  const last = world.show.songs.length - 1;
  const items = (): PopupItem[] => [
    ...commandItem(commands, 'song.update', t('Song settings…'), which),
    ...(place > 0 ? commandItem(commands, 'song.move', t('Move up'), { ...which, by: -1 }) : []),
    ...(place < last ? commandItem(commands, 'song.move', t('Move down'), { ...which, by: 1 }) : []),
    ...commandItem(commands, 'song.duplicate', t('Duplicate…'), which),
    {
      label: song.spare ? t('Put in the running order') : t('Take out of the running order'),
      choose: () => commands.run('song.update', { song: song.id, spare: !song.spare }),
    },
    ...commandItem(commands, 'song.remove', t('Remove the song'), which),
  ];
  const [atEnd, explained] = {
    hold: [t('hold'), t('Hold the last frame')],
    cue: [t('cue'), t('Cue the next song')],
    continue: [t('play on'), t('Play on into the next song')],
  }[song.atEnd];
  const rate = rateName(song.rate) + (song.dropFrame ? ' DF' : '');
  return (
    <li
      ref={ref}
      onDoubleClick={(event) =>
        !showMode &&
        (event.target as Element).closest('.row') &&
        commands.run('song.update', { song: song.id })
      }
    >
      <CommandButton command="song.select" args={{ song: song.id }} className="row" pressed={cued}>
        <small>{place + 1}</small>
        <span>{song.name}</span>
        <small>{minutesOf(Math.round(toSeconds(song.length)))}</small>
        <small
          className="settings"
          title={t('Starts at {0}, {1} fps. At its end: {2}', song.startTimecode, rate, explained ?? '')}
        >
          {song.spare ? t('Out of the running order') : `${song.startTimecode} · ${rate} · ${atEnd}`}
        </small>
      </CommandButton>
      {!showMode && (
        <MenuButton title={t('More for {0}', song.name)} className="more" items={items}>
          <Icon name="more" />
        </MenuButton>
      )}
    </li>
  );
}

export function SetList({ world }: { world: Composer }): ReactNode {
  const { commands } = useApp();
  const showMode = useShowMode();
  const items = (): PopupItem[] => [
    ...commandItem(commands, 'file.addSong', t('Add a song from a file…')),
    ...commandItem(commands, 'song.add', t('Add an empty song…')),
  ];
  return (
    <section className="set-list" aria-label={t('Set list')}>
      <header>
        <h2>{t('Set list')}</h2>
        {!showMode && (
          <MenuButton title={t('Add a song, or drop its file on this list')} className="quiet" items={items}>
            {t('+ Add')}
          </MenuButton>
        )}
      </header>
      <ul className="scrolls">
        {world.show.songs.map((song, i) => (
          <SongRow key={song.id} world={world} song={song} place={i} />
        ))}
      </ul>
    </section>
  );
}
