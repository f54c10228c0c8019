import type { ReactNode } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import './sheets.css';

interface Props {
  title: string;
  className?: string;
  tools?: ReactNode;
  children: ReactNode;
}

/** A floating panel. It is never modal: the show's keys go on working behind it. */
export function Sheet({ title, className = '', tools, children }: Props): ReactNode {
  const { commands } = useApp();
  return (
    <section
      className={`sheet ${className}`}
      role="dialog"
      aria-label={title}
      onKeyDown={(event) => {
        // A text field would keep Esc from the window's own keys.
        if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
        event.preventDefault();
        void commands.run('view.close');
      }}
    >
      <header>
        <h2>{title}</h2>
        {tools}
        <CommandButton command="view.close" className="quiet">
          Close
        </CommandButton>
      </header>
      {children}
    </section>
  );
}
