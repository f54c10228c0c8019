import type { ReactNode } from 'react';
import { useApp } from '../app';
import { FeedScreen } from '../monitors/feed-screen';
import { pictureOf } from '../monitors/feeds';
import { useCell } from '../replica/signal';

/** Program and nothing else, for a second screen. A double click fills the screen. */
export function ProgramPage(): ReactNode {
  const ready = useCell(useApp().engine.ready);
  return (
    <main
      className="program-page"
      onDoubleClick={() =>
        void (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen())
      }
    >
      {ready && <FeedScreen name="program" picture={(world) => pictureOf(world, 'program')} />}
    </main>
  );
}
