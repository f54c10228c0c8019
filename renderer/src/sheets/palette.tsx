import { type ReactNode, useState } from 'react';
import { useApp } from '../app';
import type { Commands } from '../commands/commands';
import { Sheet } from './sheet';

interface Entry {
  id: string;
  title: string;
  args?: object;
}

/** Each command that needs no arguments, and each key that supplies those of one that does. */
function entriesOf(commands: Commands): Entry[] {
  return commands.list().flatMap(({ id, title, keys, args: schema }): Entry[] => {
    if (!schema.required?.length) return [{ id, title }];
    return keys.map(({ args = {}, title: own }) => ({
      id,
      args: args as object,
      title: own ?? `${title}: ${Object.values(args as object).join(' ')}`,
    }));
  });
}

export function Palette(): ReactNode {
  const { commands, workspace } = useApp();
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState(0);
  const words = typed.toLowerCase().split(/\s+/);
  const found = entriesOf(commands).filter(({ id, title }) =>
    words.every((word) => `${title} ${id}`.toLowerCase().includes(word)),
  );
  const run = (entry: Entry | undefined): void => {
    if (!entry) return;
    workspace.sheet.set(null);
    void commands.run(entry.id, entry.args);
  };
  return (
    <Sheet title="Commands" className="palette">
      <input
        // biome-ignore lint/a11y/noAutofocus: the palette was opened to type in
        autoFocus
        aria-label="Find a command"
        placeholder="Type to find a command"
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setChosen(0);
        }}
        onKeyDown={(event) => {
          const by = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
          if (by === undefined || event.nativeEvent.isComposing) return;
          event.preventDefault();
          if (by === 0) run(found[chosen]);
          else setChosen((chosen + by + found.length) % Math.max(1, found.length));
        }}
      />
      <div className="scrolls">
        {found.map((entry, i) => {
          const key = commands.keyFor(entry.id, entry.args);
          return (
            <button
              type="button"
              key={entry.id + entry.title}
              className="row"
              tabIndex={-1}
              aria-pressed={i === chosen}
              ref={(element) => void (i === chosen && element?.scrollIntoView({ block: 'nearest' }))}
              onClick={() => run(entry)}
            >
              <span>{entry.title}</span>
              {key && <kbd>{key}</kbd>}
            </button>
          );
        })}
        {found.length === 0 && <p className="hint">No command has those words. Try fewer.</p>}
      </div>
    </Sheet>
  );
}
