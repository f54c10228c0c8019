import type { ViewCommand } from '../commands/commands';
import { t } from '../language/t';

/** Puts the keyboard in the inspector's first field. */
export function focusInspector(): void {
  document
    .querySelector<HTMLElement>('.inspector .fields :is(input, textarea, select, summary):not(:disabled)')
    ?.focus();
}

export function inspectorCommands(): Record<string, ViewCommand> {
  return {
    'inspector.focus': { title: t('Edit in the inspector'), keys: [{ key: 'Ctrl+E' }], run: focusInspector },
    'inspector.choose': {
      title: t('Inspect an object or a track…'),
      keys: [{ key: 'Shift+I' }],
      run: () => document.querySelector<HTMLElement>('.inspector header [aria-haspopup]')?.click(),
    },
  };
}
