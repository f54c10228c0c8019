import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { isComposing } from '../keys/key-press';
import { t } from '../language/t';
import './sheets.css';

interface Props {
  title: string;
  className?: string;
  tools?: ReactNode;
  /** For a sheet that Enter answers: while it has the focus, neither Enter nor typing in its lists reaches the show. */
  asks?: boolean;
  children: ReactNode;
}

function answersSheet({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const types = key.length === 1 && key !== ' ' && !(ctrlKey || metaKey || altKey);
  return key === 'Enter' || (types && target instanceof HTMLSelectElement);
}

/** A floating panel. It is never modal: the show's keys go on working behind it. */
export function Sheet({ title, className = '', tools, asks, children }: Props): ReactNode {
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
  // The next step may replace the button that had the focus.
  const keepsFocus = asks && element.current?.contains(document.activeElement);
  useEffect(() => {
    if (keepsFocus && document.activeElement === document.body) element.current?.focus();
  });
  return (
    <section
      ref={element}
      tabIndex={-1}
      className={`sheet ${className}`}
      role="dialog"
      aria-label={title}
      onKeyDown={(event) => {
        if (asks && answersSheet(event)) event.stopPropagation();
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
