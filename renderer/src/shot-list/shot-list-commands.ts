import { flushSync } from 'react-dom';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { t } from '../language/t';
import { goToWarning, nextWarning, warningText } from './warnings';

export function shotListCommands(app: App): Record<string, ViewCommand> {
  const { workspace, notices } = app;
  return {
    'shots.focus': {
      title: t('Edit in the shot list'),
      keys: [{ key: 'Shift+E' }],
      run() {
        flushSync(() => {
          workspace.timelineShown.set(true);
          workspace.shotListShown.set(true);
          workspace.shotListFolded.set(false);
        });
        document.querySelector<HTMLElement>('.shot-list [role="grid"]')?.focus();
      },
    },
    'shots.nextWarning': {
      title: t('Go to the next warning'),
      keys: [{ key: 'Shift+O' }],
      async run() {
        const warning = app.engine.ready.value ? nextWarning(app) : undefined;
        notices.show('notice', warning ? warningText(warning) : t('This song has no warnings'));
        if (warning) await goToWarning(app, warning);
      },
    },
  };
}
