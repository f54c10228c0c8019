import { conflictsOf, contextsOf, type KeymapState, type KeyRule } from '@sequoia/sdk/internal';
import { type ReactNode, useRef, useState } from 'react';
import { useApp } from '../app';
import { keyLabel } from '../keys/key-names';
import { namesOfEvent } from '../keys/key-press';
import { t } from '../language/t';
import { ActionRow } from './action-row';
import { actionsOf, binding, unbinding } from './actions';
import { contextLabel, grouped, hasWords } from './command-groups';
import { Conflicts } from './conflicts';
import { KeyPrompt } from './key-prompt';
import { askKeymap } from './keymap-link';

const MOVES: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };
/** In the choice of context; no context can have this name. */
const SAME = ' same';

/** Every command with its keys. The focus stays in the search field, which works the list. */
export function CommandList({ keymap: { rules, text } }: { keymap: KeymapState }): ReactNode {
  const { commands, notices } = useApp();
  const search = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [place, setPlace] = useState(0);
  const [context, setContext] = useState(SAME);
  const [asking, setAsking] = useState<'change' | 'add'>();
  const defaults = commands.defaults();
  const actions = actionsOf(defaults, rules);
  const conflicts = conflictsOf(defaults, rules);
  const groups = grouped(
    actions.filter(({ id, title, claims, rules: own }) =>
      hasWords(typed, title, id, own.length > 0 ? t('Changed') : '', ...claims.map((one) => one.binding.key)),
    ),
  );
  const found = groups.flatMap(([, members]) => members);
  const at = Math.min(place, found.length - 1);
  const chosen = found[at];
  const when = context === SAME ? (chosen?.claims[0]?.binding ?? chosen)?.when : context || undefined;

  const back = (): void => {
    setAsking(undefined);
    search.current?.focus();
  };
  const save = (next: readonly KeyRule[]): void => {
    back();
    askKeymap({ action: 'saveRules', base: text, rules: next }).catch((error: Error) =>
      notices.show('refusal', error.message),
    );
  };
  const tools: [label: string, key: string, usable: unknown, run: () => void][] = [
    [t('Change key'), 'Enter', chosen, () => setAsking('change')],
    [t('Add another key'), 'Shift+Enter', chosen, () => setAsking('add')],
    [t('Unbind'), 'Alt+U', chosen?.claims.length, () => save(unbinding(rules, chosen?.claims ?? []))],
    [
      t('Reset'),
      'Alt+R',
      chosen?.rules.length,
      () => save(rules.filter((one) => !chosen?.rules.includes(one))),
    ],
  ];

  return (
    <>
      <input
        ref={search}
        // biome-ignore lint/a11y/noAutofocus: the editor was opened to find a command
        autoFocus
        role="combobox"
        aria-expanded="true"
        aria-controls="key-actions"
        aria-activedescendant={`key-action-${at}`}
        aria-label={t('Find a command or a key')}
        placeholder={t('Find a command or a key')}
        value={typed}
        onFocus={() => setAsking(undefined)}
        onChange={(event) => {
          setTyped(event.target.value);
          setPlace(0);
        }}
        onKeyDown={(event) => {
          const [name = ''] = namesOfEvent(event.nativeEvent, commands.mac);
          const [, , usable, run] = tools.find(([, key]) => key === name) ?? [];
          const by = MOVES[name];
          if (by || run) event.preventDefault();
          if (by) setPlace(Math.max(0, at + by));
          else if (usable && !event.repeat) run?.();
        }}
      />
      <div
        id="key-actions"
        className="key-actions scrolls"
        role="listbox"
        aria-label={t('Commands')}
        tabIndex={-1}
      >
        {groups.map(([heading, members]) => [
          <h3 key={heading}>{heading}</h3>,
          ...members.map((action) => (
            <ActionRow
              key={action.id + JSON.stringify(action.args)}
              action={action}
              elementId={`key-action-${found.indexOf(action)}`}
              chosen={action === chosen}
              conflicts={conflicts}
              onChoose={() => {
                setPlace(found.indexOf(action));
                back();
              }}
              onChange={() => setAsking('change')}
              onUnbind={(claim) => save(unbinding(rules, [claim]))}
            />
          )),
        ])}
        {!chosen && <p className="hint">{t('Nothing has those words. Try fewer.')}</p>}
      </div>
      {asking && chosen ? (
        <KeyPrompt
          action={chosen}
          actions={actions}
          when={when}
          onCancel={back}
          onKey={(key, taken) =>
            save(
              binding(rules, chosen, { key, when }, [
                ...taken,
                ...(asking === 'change' ? chosen.claims : []),
              ]),
            )
          }
        />
      ) : (
        <div className="keymap-tools">
          {tools.map(([label, key, usable, run]) => (
            <button type="button" key={key} disabled={!usable} onClick={run}>
              {label} <kbd>{keyLabel(key, commands.mac)}</kbd>
            </button>
          ))}
          <span />
          <select
            aria-label={t('Key context')}
            value={context}
            onChange={(event) => setContext(event.target.value)}
          >
            <option value={SAME}>{t('Same context')}</option>
            <option value="">{t('Everywhere')}</option>
            {contextsOf(defaults).map((name) => (
              <option key={name} value={name}>
                {contextLabel(name)}
              </option>
            ))}
          </select>
        </div>
      )}
      <Conflicts conflicts={conflicts} actions={actions} />
    </>
  );
}
