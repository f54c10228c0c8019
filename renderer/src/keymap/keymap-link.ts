import type { KeymapProblem, KeyRule } from '@sequoia/sdk/internal';
import type { App } from '../app';
import { chosenLanguage, language } from '../language/language';
import { LANGUAGE_COMMANDS } from '../language/language-commands';
import { callHost } from '../replica/api';
import { shell } from '../shell';

/** `base` is the text that the change was made to; the host refuses if the file has changed since. */
type KeymapRequest =
  | { action: 'meet'; commands: readonly object[] }
  | { action: 'check'; text: string }
  | { action: 'saveText'; base: string; text?: string }
  | { action: 'saveRules'; base: string; rules: readonly KeyRule[] };

/** Throws if it is refused. What it changes arrives over the socket, in every window. */
export function askKeymap(request: KeymapRequest): Promise<{ problems: KeymapProblem[] }> {
  return callHost('/api/keymap', { method: 'POST', body: JSON.stringify(request) });
}

/** Tells the host which commands a keymap may name, and the native menu which keys to show and what is locked. */
export function followKeymap({ commands, replica }: App): void {
  const meet = (): void => {
    if (!replica.link.connected.value) return;
    const known = commands.defaults().map(({ id, keys }) => ({ id, keys }));
    // If the host has gone again, it is met when it is back.
    askKeymap({ action: 'meet', commands: known }).catch(() => {});
  };
  const describeMenu = (): void =>
    shell?.describeMenu({
      language,
      checked: Object.entries(LANGUAGE_COMMANDS).flatMap(([tag, id]) =>
        tag === chosenLanguage.value ? id : [],
      ),
      locked: commands.list().flatMap(({ id }) => (commands.offers(id) ? [] : id)),
      keys: Object.fromEntries(
        commands.list().map(({ id, keys }) => [id, keys.find(({ args }) => !args)?.key ?? '']),
      ),
    });
  replica.link.connected.subscribe(meet);
  commands.own.subscribe(meet);
  replica.keymap.subscribe(describeMenu);
  chosenLanguage.subscribe(describeMenu);
  let { showMode } = commands;
  replica.state.subscribe(() => {
    if (showMode !== commands.showMode) describeMenu();
    showMode = commands.showMode;
  });
  meet();
}
