import type { CommandSummary } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { t, translate } from '../language/t';
import { Chooser, type Option } from '../prompt/chooser';
import { Sheet } from './sheet';

interface Entry {
  title: string;
  suffix?: string;
  args?: object;
}

/** The command itself, if it needs no arguments or asks for them; and each of its keys that does something more exact. */
function entriesOf({ title, keys, asks, args: schema }: CommandSummary): Entry[] {
  const exact = keys.flatMap(({ args, title: own }): Entry | [] => {
    if (own) return { title: own, args: args as object | undefined };
    return args ? { title, suffix: `: ${Object.values(args).join(' ')}`, args } : [];
  });
  const plain = (asks || !schema.required?.length) && exact.every(({ args }) => args) ? [{ title }] : [];
  const all: Entry[] = [...plain, ...exact];
  return all.filter(
    (one, i) => all.findIndex((other) => other.title === one.title && other.suffix === one.suffix) === i,
  );
}

export function Palette(): ReactNode {
  const { commands, workspace } = useApp();
  const options = commands
    .list()
    .filter(({ id }) => commands.offers(id))
    .flatMap((command) =>
      entriesOf(command).map(({ title, suffix = '', args }): Option => {
        const key = commands.keyFor(command.id, args);
        return {
          label: translate(title) + suffix + (command.asks && !args ? '…' : ''),
          // English finds a command in any language.
          keywords: `${title} ${command.id}`,
          detail: key && <kbd>{key}</kbd>,
          choose() {
            workspace.sheet.set(null);
            void commands.run(command.id, args);
          },
        };
      }),
    );
  return (
    <Sheet title={t('Commands')} className="palette">
      <Chooser name={t('Find a command')} options={options} />
    </Sheet>
  );
}
