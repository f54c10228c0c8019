import type { ViewCommand } from '../commands/commands';
import { type OverlayPart, searchFor } from '../overlay/overlay-parts';
import { shell } from '../shell';

const searchIn = ({ overlay = [] }: { overlay?: OverlayPart[] }): string => searchFor(overlay);

export const sharingCommands: Record<string, ViewCommand> = {
  'view.program': {
    title: 'Program in its own window',
    run(args) {
      const search = searchIn(args);
      if (shell) shell.openProgram(false, search);
      else open(`/program${search}`, `program${search}`, 'popup,width=960,height=540');
    },
  },
  'view.programFullScreen': {
    title: 'Program full screen',
    run: (args) =>
      shell
        ? shell.openProgram(true, searchIn(args))
        : document.querySelector('.program-picture')?.requestFullscreen(),
  },
  'view.crew': {
    title: 'Crew view and LAN access…',
    run() {
      const section = document.getElementById('crew-section');
      section?.closest<HTMLElement>('[popover]:not(:popover-open)')?.showPopover();
      section?.scrollIntoView();
    },
  },
};
