import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { isComposing } from '../keys/key-press';
import { t } from '../language/t';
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
  const element = useRef<HTMLElement>(null);
  // A list or a grid gets the focus back. A button or a field would swallow the next Space.
  const [opener] = useState(() => document.querySelector<HTMLElement>(':focus-visible:not(button, input)'));
  useEffect(() => {
    // Tab then goes on into the sheet.
    if (!element.current?.contains(document.activeElement)) element.current?.focus();
    return () => {
      if (document.activeElement === document.body) opener?.focus();
    };
  }, [opener]);
  return (
    <section
      ref={element}
      tabIndex={-1}
      className={`sheet ${className}`}
      role="dialog"
      aria-label={title}
      onKeyDown={(event) => {
        // A text field would keep Esc from the window's own keys.
        if (event.key !== 'Escape' || isComposing(event.nativeEvent)) return;
        event.preventDefault();
        void commands.run('view.close');
      }}
    >
      <header>
        <h2>{title}</h2>
        {tools}
        <CommandButton command="view.close" className="quiet">
          {t('Close')}
        </CommandButton>
      </header>
      {children}
    </section>
  );
}
