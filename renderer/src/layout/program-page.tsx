import type { ReactNode } from 'react';
import { useApp } from '../app';
import { pictureOf } from '../monitors/feeds';
import { ProgramPicture } from '../overlay/program-picture';
import { useCell } from '../replica/signal';
import { Screen } from '../stage/screen';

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
      {ready && (
        <ProgramPicture>
          <Screen kind="program" picture={(world) => pictureOf(world, 'program')} />
        </ProgramPicture>
      )}
    </main>
  );
}
