import type { Finding } from '@sequoia/sdk/internal';
import type { App } from '../app';
import { timeText } from '../timeline/drag/drag';
import { revealChoice } from '../timeline/reveal-chosen';

const POPOVERS = { outputs: '.devices[popover]', timecode: '.timecode-panel' };

/** Show mode has no timeline and no inspector, and a click on a list must not move its song. */
export function canGoTo({ panel, song, object }: Finding, { commands }: App): boolean {
  if (panel) return panel !== 'plugins' || commands.offers('view.plugins');
  return !commands.showMode && (song ?? object) !== undefined;
}

/** Brings up the place where a finding is mended. */
export async function goToFinding({ panel, song, at, section, object }: Finding, app: App): Promise<void> {
  const { commands, workspace, replica } = app;
  if (panel === 'plugins') return workspace.sheet.set('plugins');
  if (panel) return document.querySelector<HTMLElement>(POPOVERS[panel])?.showPopover();
  const elsewhere = song !== undefined && song !== replica.state.value?.anchor.song;
  if (elsewhere && !(await commands.run('song.select', { song }))) return;
  if (at !== undefined && (section || !object)) await commands.run('transport.seek', { to: timeText(at) });
  if (section) workspace.selection.set(new Set([section]));
  else if (object) workspace.inspected.set({ object });
  if (section) workspace.timelineShown.set(true);
  requestAnimationFrame(() => revealChoice(app));
}
