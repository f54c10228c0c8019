import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { t } from '../language/t';

const REGIONS = [
  '.top-bar',
  '.banner',
  '.gallery > :not(.splitter)',
  '.desk > :not(.gallery, .lower, .splitter)',
  '.lower > :not(.splitter, .lower-tabs)',
  ':is(.show-gallery, .show-lower) > *',
  '.no-show',
  '.studio',
  '.sheet',
].join();
const ENTRANCES =
  '[role="grid"][tabindex="0"], [role="grid"] [tabindex="0"], .studio-text textarea.inputarea';

/** Moves the focus on among the visible elements that match, round and round. */
function focusNext(selector: string, by: 1 | -1): void {
  const all = [...document.querySelectorAll<HTMLElement>(selector)].filter((one) => one.offsetWidth > 0);
  const at = all.findLastIndex((one) => one.contains(document.activeElement));
  const next = all.at(at < 0 ? Math.min(by, 0) : (at + by) % all.length);
  if (!next) return;
  // Focus on the region itself leaves every key with the show, until Tab goes in to its controls.
  const target = next.querySelector<HTMLElement>(ENTRANCES) ?? next;
  if (!target.hasAttribute('tabindex')) {
    target.tabIndex = -1;
    // Otherwise a click anywhere in the region would focus it from then on.
    target.addEventListener('blur', () => target.removeAttribute('tabindex'), { once: true });
  }
  target.focus();
}

export function layoutCommands({ workspace }: App): Record<string, ViewCommand> {
  const { shotListShown, shotListFolded, timelineShown, staging, panelSizes } = workspace;
  return {
    'view.shotList': {
      title: t('Show or hide the shot list'),
      keys: [{ key: 'Ctrl+Shift+L' }],
      inShow: 'hidden',
      run() {
        shotListShown.set(!shotListShown.value || shotListFolded.value || !timelineShown.value);
        shotListFolded.set(false);
        timelineShown.set(true);
      },
    },
    'view.staging': {
      title: t('Staging layout: more rows, and the inspector down the side'),
      keys: [{ key: 'F9' }],
      inShow: 'hidden',
      run() {
        staging.set(!(staging.value && timelineShown.value));
        timelineShown.set(true);
      },
    },
    'view.nextRegion': {
      title: t('Focus the next region'),
      keys: [{ key: 'F6' }],
      run: () => focusNext(REGIONS, 1),
    },
    'view.previousRegion': {
      title: t('Focus the previous region'),
      keys: [{ key: 'Shift+F6' }],
      run: () => focusNext(REGIONS, -1),
    },
    'view.resizePanels': {
      title: t('Resize panels with the arrow keys'),
      keys: [{ key: 'F8' }],
      inShow: 'hidden',
      run: () => focusNext('.splitter', 1),
    },
    'view.resetPanels': {
      title: t('Reset the panels’ sizes'),
      keys: [{ key: 'Shift+F8' }],
      inShow: 'hidden',
      run: () => panelSizes.set({}),
    },
  };
}
