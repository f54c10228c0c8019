import { type ReactNode, useRef, useState } from 'react';
import type { Commands } from '../commands/commands';
import { type PopupItem, PopupList } from './popup-list';

interface Props {
  title: string;
  className?: string;
  /** Asked for only while the menu is open. */
  items(): PopupItem[];
  children: ReactNode;
}

/** A menu's entry for a command, with its key; none if there is no such command, or it is locked. */
export function commandItem(commands: Commands, id: string, label: string, args: object = {}): PopupItem[] {
  if (!commands.find(id) || !commands.offers(id)) return [];
  return [{ label, shortcut: commands.keyFor(id, args), choose: (event) => commands.run(id, args, event) }];
}

export function MenuButton({ title, className, items, children }: Props): ReactNode {
  const [openedBy, setOpenedBy] = useState<'key' | 'pointer'>();
  const open = openedBy !== undefined;
  const button = useRef<HTMLButtonElement>(null);
  return (
    <div className="menu-button">
      <button
        ref={button}
        type="button"
        className={className}
        title={title}
        aria-label={title}
        aria-haspopup="listbox"
        aria-expanded={open}
        // Taking the focus would close the menu, and the click would then open it again.
        onMouseDown={(event) => open && event.preventDefault()}
        onClick={({ detail }) => setOpenedBy(open ? undefined : detail === 0 ? 'key' : 'pointer')}
      >
        {children}
      </button>
      {open && (
        <PopupList
          label={title}
          items={items()}
          onClose={(byKey) => {
            setOpenedBy(undefined);
            if (byKey && openedBy === 'key') button.current?.focus();
          }}
        />
      )}
    </div>
  );
}
