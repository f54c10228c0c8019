import { type ReactNode, useRef } from 'react';
import { useApp } from '../app';
import { t } from '../language/t';
import { FeedScreen } from '../monitors/feed-screen';
import { pictureOf } from '../monitors/feeds';
import { overlayIn } from '../overlay/overlay-parts';
import { ShotOverlay } from '../overlay/shot-overlay';
import { signIn } from '../replica/api';
import { useCell } from '../replica/signal';
import './program-page.css';

const TRY_AGAIN_MS = 2000;
const overlay = overlayIn(location.search);

/** Program and nothing else, for a second screen or a browser source. A double click fills the screen. */
export function ProgramPage(): ReactNode {
  // While the host has no show, the last picture stays.
  const drawn = useRef(false);
  const ready = useCell(useApp().engine.ready);
  drawn.current ||= ready;
  return (
    <main
      className="program-page"
      onDoubleClick={() =>
        void (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen())
      }
    >
      {drawn.current && <FeedScreen name="program" picture={(world) => pictureOf(world, 'program')} />}
      {drawn.current && overlay.length > 0 && <ShotOverlay parts={overlay} />}
    </main>
  );
}

/** For a program page that can't start: it may be on air, so only its title has the cause. */
export function stayBlack(cause: string): void {
  document.title = `${cause} – ${t('Program – Sequoia Director')}`;
  // Loading again with the host away would put the browser's own error page on air.
  const tryAgain = async (): Promise<void> => {
    if (await signIn().catch(() => false)) location.reload();
    else setTimeout(tryAgain, TRY_AGAIN_MS);
  };
  setTimeout(tryAgain, TRY_AGAIN_MS);
}
