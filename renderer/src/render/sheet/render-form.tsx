import { toSeconds } from '@sequoia/sdk';
import { BURN_IN_PARTS, type BurnInPart, markedRange, timecodeAt } from '@sequoia/sdk/internal';
import { type ReactNode, useId } from 'react';
import { useApp, useShow } from '../../app';
import { minutesOf } from '../../language/minutes';
import { t, translate } from '../../language/t';
import { useCell } from '../../replica/signal';
import { type Settings, settings, startRender } from './rendering';

const SIZES = ['640x360', '960x540', '1280x720', '1920x1080', '2560x1440', '3840x2160'];
const NAMES: Record<BurnInPart, string> = {
  shot: t('Shot number'),
  camera: t('Camera'),
  timecode: t('Timecode'),
};

export function RenderForm(): ReactNode {
  const app = useApp();
  const id = useId();
  const { song } = useShow();
  const live = app.replica.state.value?.live;
  const marks = live && markedRange(live, song);
  const encoders = [...app.views.encoders.values()];
  const given = useCell(settings);
  const encoder = app.views.encoders.get(given.extension) ?? encoders[0];
  const now = { ...given, extension: encoder?.extension ?? given.extension };
  const range = now.marked ? marks : undefined;
  const set = (change: Partial<Settings>): void => settings.set({ ...now, ...change });
  const toggle = (part: BurnInPart): void =>
    set({ burnIn: BURN_IN_PARTS.filter((one) => now.burnIn.includes(one) !== (one === part)) });
  const { start, end } = range ?? { start: 0, end: song.length };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void startRender(app, now, range);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        event.currentTarget.requestSubmit();
      }}
    >
      <label htmlFor={`${id}format`}>{t('Format')}</label>
      <select
        id={`${id}format`}
        value={now.extension}
        onChange={({ target }) => set({ extension: target.value })}
      >
        {encoders.map(({ title, extension }) => (
          <option key={extension} value={extension}>
            {translate(title)}
          </option>
        ))}
      </select>
      <label htmlFor={`${id}size`}>{t('Resolution')}</label>
      <select id={`${id}size`} value={now.size} onChange={({ target }) => set({ size: target.value })}>
        {SIZES.map((size) => (
          <option key={size} value={size}>
            {size.replace('x', ' × ')}
          </option>
        ))}
      </select>
      <label htmlFor={`${id}range`}>{t('Time range')}</label>
      <select
        id={`${id}range`}
        value={range ? 'marked' : 'song'}
        onChange={({ target }) => set({ marked: target.value === 'marked' })}
      >
        <option value="song">{t('The whole song')}</option>
        <option value="marked" disabled={!marks}>
          {marks ? t('In to out') : t('In to out: set them with I and O')}
        </option>
      </select>
      <span>{t('Burn-in')}</span>
      <fieldset aria-label={t('Burn-in')}>
        {BURN_IN_PARTS.map((part) => (
          <label key={part}>
            <input type="checkbox" checked={now.burnIn.includes(part)} onChange={() => toggle(part)} />
            {NAMES[part]}
          </label>
        ))}
      </fieldset>
      <footer>
        <small>
          {`${timecodeAt(song, start)} – ${timecodeAt(song, end)} · ${minutesOf(Math.round(toSeconds(end - start)))}`}
        </small>
        {/* biome-ignore lint/a11y/noAutofocus: Enter is the answer that the sheet waits for */}
        <button type="submit" className="primary" autoFocus>
          {t('Render…')}
          <kbd>Enter</kbd>
        </button>
      </footer>
    </form>
  );
}
