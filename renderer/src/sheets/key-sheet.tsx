import type { CommandSummary } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { inWords } from '../inspector/schema-fields';
import { keyLabel } from '../keys/key-names';
import { Sheet } from './sheet';

/** By the first part of a command's id. Any other part is a heading of its own. */
const HEADINGS: Readonly<Record<string, string>> = {
  record: 'Transport',
  song: 'Transport',
  show: 'Files',
  file: 'Files',
};

/** A line for each thing that a command's keys do. A row of ten keys is shown as its ends. */
function linesOf({ title, keys }: CommandSummary, mac: boolean): [string, string[]][] {
  const lines = new Map<string, string[]>();
  for (const binding of keys) {
    const name = binding.title ?? title;
    lines.set(name, [...(lines.get(name) ?? []), keyLabel(binding.key, mac)]);
  }
  return [...lines].map(([name, all]) => [
    name,
    all.length > 5 ? [`${all[0]} … ${all.at(-1)?.at(-1)}`] : all,
  ]);
}

export function KeySheet(): ReactNode {
  const { commands, replica } = useApp();
  const groups = new Map<string, [string, string[]][]>();
  const own = commands.list().filter((command) => !replica.commands.includes(command));
  for (const command of [...replica.commands, ...own].filter(({ keys }) => keys.length > 0)) {
    const [prefix = ''] = command.id.split('.');
    const heading = HEADINGS[prefix] ?? inWords(prefix);
    groups.set(heading, [...(groups.get(heading) ?? []), ...linesOf(command, commands.mac)]);
  }
  return (
    <Sheet title="Keys" className="key-sheet">
      <div className="scrolls">
        <div className="key-groups">
          {[...groups].map(([heading, lines]) => (
            <section key={heading}>
              <h3>{heading}</h3>
              {lines.map(([name, keys]) => (
                <p key={name}>
                  <span>{name}</span>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </p>
              ))}
            </section>
          ))}
        </div>
      </div>
    </Sheet>
  );
}
