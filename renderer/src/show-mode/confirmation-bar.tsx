import { type ReactNode, useEffect, useRef } from 'react';
import { type App, useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { ASKED_MS, type Question } from './confirmation';

function wordsOf({ commands, engine }: App, { id, args }: Question): string {
  const song = engine.composer.show.songs.find((one) => 'song' in args && one.id === args.song);
  if (song) return t('Cue {0}?', song.name);
  if (id === 'show.mode') return t('Leave show mode?');
  if (id === 'transport.play') return t('Play this song again from its start?');
  return t('{0}?', translate(commands.find(id)?.title ?? id));
}

export function ConfirmationBar(): ReactNode {
  const app = useApp();
  const question = useCell(app.commands.confirmation.question);
  const fuse = useRef<HTMLElement>(null);
  useEffect(() => {
    const burning = question && fuse.current?.animate({ scale: ['1 1', '0 1'] }, ASKED_MS);
    return () => burning?.cancel();
  }, [question]);
  if (!question) return null;
  return (
    <div className="confirmation" role="alert" aria-label={t('Confirmation')}>
      <b>{wordsOf(app, question)}</b>
      <span>{t('Nothing has changed yet.')}</span>
      <CommandButton command="show.confirm" className="primary">
        {t('Yes')}
      </CommandButton>
      <button type="button" onClick={() => question.answer(false)}>
        {t('No')}
      </button>
      <i ref={fuse} />
    </div>
  );
}
