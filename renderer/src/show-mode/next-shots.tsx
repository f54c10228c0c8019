import { beatAt, type GalleryCut, toSeconds } from '@sequoia/sdk';
import { songBeside } from '@sequoia/sdk/internal';
import { type ReactNode, useMemo } from 'react';
import { useApp, useShow, useWorld } from '../app';
import { minutesOf } from '../language/minutes';
import { t, translate } from '../language/t';
import { feedOf } from '../monitors/feeds';

/** More than the tallest window has room for. */
const LISTED = 12;

interface Shot extends GalleryCut {
  color: string | undefined;
}

const tenthsTo = (time: number, from: number): string => toSeconds(Math.max(0, time - from)).toFixed(1);

function Countdown({ next }: { next: Shot | undefined }): ReactNode {
  const { engine } = useApp();
  const { seconds, beats, notice, open } = useWorld((world) => {
    const { tempo, length } = world.song;
    const due = next?.section.start ?? length;
    const feed = feedOf(world, 'program');
    return {
      seconds: tenthsTo(due, engine.position),
      beats: Math.max(0, Math.ceil(beatAt(tempo, due) - beatAt(tempo, engine.position) - 1e-6)),
      notice: feed?.notice,
      open: next !== undefined && feed?.until === undefined,
    };
  });
  return (
    <section className="panel countdown" aria-label={t('Countdown')} data-open={open}>
      <h2>
        {next ? t('To shot {0}', next.number) : t('To the end of the song')}
        {notice && <b className="warning">{translate(notice)}</b>}
      </h2>
      <strong>{seconds}</strong>
      <p>
        {open ? t('The take waits until you rejoin it') : beats === 1 ? t('1 beat') : t('{0} beats', beats)}
      </p>
    </section>
  );
}

/** The next shot's time is also the countdown's, and reads the same. */
function DueIn({ time, next }: { time: number; next: boolean }): ReactNode {
  const { engine } = useApp();
  return useWorld(() =>
    t(
      '{0} s',
      next ? tenthsTo(time, engine.position) : Math.max(0, Math.ceil(toSeconds(time - engine.position))),
    ),
  );
}

/** The whole song's shots in their colours, and the playhead. It is only to look at. */
function SongStrip({ shots }: { shots: readonly Shot[] }): ReactNode {
  const { engine } = useApp();
  const { length } = useShow().song;
  const bars = useMemo(
    () =>
      shots.map(({ section: { id, start, end }, color }) => (
        <i
          key={id}
          style={{
            left: `${(100 * start) / length}%`,
            width: `${(100 * (end - start)) / length}%`,
            background: color,
          }}
        />
      )),
    [shots, length],
  );
  const [played, left] = useWorld(() => [
    `${((100 * Math.max(0, engine.position)) / length).toFixed(1)}%`,
    minutesOf(Math.round(toSeconds(length - engine.position))),
  ]);
  return (
    <footer>
      <div className="song-strip">
        {bars}
        <b style={{ width: played }} />
      </div>
      {t('{0} left', left ?? '')}
    </footer>
  );
}

/** A large countdown to the take's next cut, and the shots that follow. */
export function NextShots(): ReactNode {
  const world = useShow();
  const { revision } = useApp().engine;
  const shots = useMemo((): Shot[] => {
    const gallery = world.gallery();
    const colors = new Map(gallery?.cameras().map(({ id, color }) => [id, color]));
    return gallery?.cuts().map((cut) => ({ ...cut, color: colors.get(cut.cameraId ?? '') })) ?? [];
  }, [revision]);
  const first = useWorld(({ time }) => shots.findLastIndex(({ section }) => section.start <= time) + 1);
  const coming = shots.slice(first, first + LISTED);
  const after = songBeside(world.show, world.song, 1);
  return (
    <>
      <Countdown next={coming[0]} />
      <section className="panel next-shots" aria-label={t('Next shots')}>
        <ol>
          {coming.map(({ number, camera, bank, slot, color, target, section }, i) => (
            <li key={section.id}>
              <b>{number}</b>
              <i style={{ background: color }}>{slot === null ? '' : slot % 10}</i>
              <span>{camera}</span>
              <small>
                {[
                  bank !== null && bank > 1 && t('Bank {0}', bank),
                  section.dissolve && t('Dissolve'),
                  target,
                  section.notes,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
              <time>
                <DueIn time={section.start} next={i === 0} />
              </time>
            </li>
          ))}
          {coming.length < LISTED && (
            <li className="hint">{after ? t('Next song: {0}', after.name) : t('This is the last song')}</li>
          )}
        </ol>
        <SongStrip shots={shots} />
      </section>
    </>
  );
}
