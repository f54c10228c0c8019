import { type CommandSummary, contextsOf, type KeyBinding, WINDOW_CONTEXTS } from '@sequoia/sdk/internal';
import { type ReactNode, useState } from 'react';
import { useApp, useStatus } from '../app';
import { worksInShow } from '../commands/commands';
import { CommandButton } from '../controls/command-button';
import { contextLabel, grouped, hasWords } from '../keymap/command-groups';
import { keyLabel } from '../keys/key-names';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { Sheet } from './sheet';

interface Line {
  id: string;
  name: string;
  keys: string[];
}

/** The bindings that a key reaches in these contexts, the most particular first. */
function reachable(commands: readonly CommandSummary[], contexts: readonly string[]): Set<KeyBinding> {
  const rank = ({ when }: KeyBinding): number => (when ? contexts.indexOf(when) : contexts.length);
  const held = commands.flatMap(({ keys }) => keys).filter((binding) => rank(binding) >= 0);
  return new Set(
    held.filter((one) => !held.some((other) => other.key === one.key && rank(other) < rank(one))),
  );
}

/** The ten digits under one modifier are shown as their ends. */
function shortened(keys: string[]): string[] {
  const first = keys.find((key) => key.endsWith('1'));
  const row = [...'1234567890'].map((digit) => first?.slice(0, -1) + digit);
  if (!row.every((key) => keys.includes(key))) return keys;
  return [...keys.filter((key) => !row.includes(key)), `${first} … 0`];
}

/** A line for each thing that a command's keys do. */
function linesOf({ id, title }: CommandSummary, bindings: KeyBinding[], mac: boolean): Line[] {
  const lines = new Map<string, string[]>();
  for (const binding of bindings) {
    const name = translate(binding.title ?? title);
    lines.set(name, [...(lines.get(name) ?? []), keyLabel(binding.key, mac)]);
  }
  return [...lines].map(([name, keys]) => ({ id, name, keys: shortened(keys) }));
}

export function KeySheet(): ReactNode {
  const { commands, workspace } = useApp();
  useStatus();
  useCell(workspace.keyContexts);
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<string>();
  const contexts = picked
    ? [picked, ...(WINDOW_CONTEXTS.includes(picked) ? [] : ['editing'])]
    : commands.contexts();
  const [context = 'editing'] = contexts;
  const all = commands.list().filter((command) => context !== 'show' || worksInShow(command));
  const guarded = new Set(all.flatMap(({ inShow, keys }) => (context === 'show' && inShow ? keys : [])));
  const shown = reachable(all, contexts);
  const lines = (wanted: (binding: KeyBinding) => boolean): Line[] =>
    all
      .flatMap((command) =>
        linesOf(
          command,
          command.keys.filter((binding) => shown.has(binding) && wanted(binding)),
          commands.mac,
        ),
      )
      .filter(({ id, name, keys }) => hasWords(typed, name, id, ...keys));
  // A panel's own keys are what its user is looking for.
  const ofPanel = ({ when }: KeyBinding): boolean =>
    when === context && contexts.length > 1 && when !== 'editing';
  const groups: [string, Line[]][] = [
    [contextLabel(context), lines(ofPanel)],
    ...grouped(lines((binding) => !ofPanel(binding) && !guarded.has(binding))),
    [
      t('These ask first; {0} confirms', commands.keyFor('show.confirm') ?? t('Yes')),
      lines((binding) => guarded.has(binding)),
    ],
  ];
  const filled = groups.filter(([, members]) => members.length > 0);

  const tools = (
    <>
      {contextsOf(commands.list()).map((name) => (
        <button
          type="button"
          key={name}
          className="quiet"
          aria-pressed={name === context}
          onClick={() => setPicked(name === commands.contexts()[0] ? undefined : name)}
        >
          {contextLabel(name)}
        </button>
      ))}
      <input
        aria-label={t('Find a command or a key')}
        placeholder={t('Find a command or a key')}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <CommandButton command="view.keymap">{t('Change keys…')}</CommandButton>
    </>
  );
  return (
    <Sheet title={t('Keys')} className="key-sheet" tools={tools}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it is scrolled by keyboard */}
      <div className="scrolls" tabIndex={0}>
        {context === 'show' && (
          <p className="hint">
            {t(
              'Keys that would stop or move the song ask first. While nothing plays, Play and Next song act at once.',
            )}
          </p>
        )}
        <div className="key-groups">
          {filled.map(([heading, members], i) => (
            <section key={i}>
              <h3>{heading}</h3>
              {members.map(({ id, name, keys }) => (
                <p key={id + name}>
                  <span>{name}</span>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </p>
              ))}
            </section>
          ))}
        </div>
        {filled.length === 0 && <p className="hint">{t('Nothing has those words. Try fewer.')}</p>}
      </div>
    </Sheet>
  );
}
