import { type ReactNode, useState } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { t } from '../language/t';
import { OVERLAY_PARTS, type OverlayPart, searchFor } from '../overlay/overlay-parts';
import { useCell } from '../replica/signal';
import { shell } from '../shell';
import { LinkRow } from './link-row';
import './sharing.css';

const NAMES: Record<OverlayPart, string> = {
  shot: t('Shot number'),
  camera: t('Camera'),
  countdown: t('Countdown'),
  timecode: t('Timecode'),
};

/** The program page's link, with the overlay that is ticked, and the ways to open it. */
export function ProgramSection(): ReactNode {
  const sharing = useCell(useApp().replica.sharing);
  const [overlay, setOverlay] = useState<OverlayPart[]>([]);
  if (!sharing) return null;
  const path = `/program${searchFor(overlay)}#token=${sharing.tokens.program}`;
  const toggle = (part: OverlayPart): void =>
    setOverlay(OVERLAY_PARTS.filter((one) => overlay.includes(one) !== (one === part)));
  return (
    <section className="sharing" aria-label={t('Program page')}>
      <div className="sharing-row">
        <h3>{t('Program page')}</h3>
        <CommandButton command="view.program" args={{ overlay }}>
          {t('Open in a window')}
        </CommandButton>
        {shell && (
          <CommandButton command="view.programFullScreen" args={{ overlay }}>
            {t('On a second screen')}
          </CommandButton>
        )}
      </div>
      <fieldset className="sharing-row" aria-label={t('Overlay')}>
        <small>{t('Overlay')}</small>
        {OVERLAY_PARTS.map((part) => (
          <label key={part}>
            <input type="checkbox" checked={overlay.includes(part)} onChange={() => toggle(part)} />
            {NAMES[part]}
          </label>
        ))}
      </fieldset>
      <LinkRow name={t('This machine')} link={location.origin + path} />
      {sharing.lan?.map(
        ({ network, origin, problem }) =>
          !problem && <LinkRow key={origin} name={network} link={origin + path} />,
      )}
      {!shell && (
        <p className="hint">{t('For a second screen, drag the window there and double-click it.')}</p>
      )}
    </section>
  );
}
