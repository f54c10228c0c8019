import type { ReactNode } from 'react';
import { useApp, useShowMode } from '../app';
import { translate } from '../language/t';
import { useCell } from '../replica/signal';

interface Props {
  command: string;
  args?: object;
  pressed?: boolean;
  disabled?: boolean;
  /** Its name for the tooltip and for screen readers; by default the command's title. Shown as it is given. */
  title?: string;
  className?: string;
  /** Shows the key only in the tooltip, where there is no room for it. */
  compact?: boolean;
  children?: ReactNode;
}

/** A button that runs a command and shows its key. Show mode takes away those that it locks. */
export function CommandButton({
  command,
  args,
  pressed,
  title,
  compact,
  children,
  ...rest
}: Props): ReactNode {
  const { commands, replica, workspace } = useApp();
  useCell(replica.keymap);
  useCell(workspace.keyContexts);
  useShowMode();
  if (!commands.offers(command)) return null;
  const key = commands.keyFor(command, args);
  const name = title ?? translate(commands.find(command)?.title ?? command);
  return (
    <button
      type="button"
      {...rest}
      aria-pressed={pressed}
      aria-label={compact || title || !children ? name : undefined}
      title={key ? `${name} (${key})` : name}
      onClick={(event) => void commands.run(command, args, event)}
    >
      {children}
      {key && !compact && <kbd>{key}</kbd>}
    </button>
  );
}
