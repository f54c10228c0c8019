import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { shell } from '../shell';

/** For commands of the window's own that only editing has a use for. */
export function forEditing(commands: Record<string, ViewCommand>): Record<string, ViewCommand> {
  return Object.fromEntries(Object.entries(commands).map(([id, one]) => [id, { ...one, inShow: 'hidden' }]));
}

/** Clears the desk as show mode begins, shows what preflight finds, and keeps the page from being left by a slip. */
export function followShowMode({ commands, replica, workspace }: App): void {
  const { question } = commands.confirmation;
  commands.add({
    'show.confirm': {
      title: 'Confirm',
      // Without Ctrl it only asks another question, whereas a slip of Ctrl+Enter would cut.
      keys: [{ key: 'Ctrl+Y', when: 'show' }],
      run: () => question.value?.answer(true),
    },
  });
  if (shell) {
    commands.add({
      'view.hide': {
        title: 'Close the window, and let the show run on',
        inShow: 'guarded',
        run: () => shell?.leave('hide'),
      },
      'view.quit': { title: 'Quit Sequoia Director', inShow: 'guarded', run: () => shell?.leave('quit') },
    });
  }
  let was = commands.showMode;
  replica.state.subscribe(() => {
    const entered = commands.showMode && !was;
    was = commands.showMode;
    if (!entered) return;
    commands.prompt.value?.close(false);
    workspace.fileRequest.value?.answer(null);
    workspace.sheet.set(null);
    // A field that kept the focus would swallow the digits.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    void commands.run('show.preflight');
  });
  // The desktop's shell guards its window itself, and there this would also block a shutdown.
  addEventListener('beforeunload', (event) => {
    if (shell || !commands.showMode) return;
    event.preventDefault();
    event.returnValue = true;
  });
}
