import type { ReactNode } from 'react';
import { useApp } from '../../app';
import type { EntryGroup } from './entry';

interface Props {
  title: string;
  className?: string;
  /** Asked for as the menu opens. */
  groups(): readonly EntryGroup[];
  children: ReactNode;
}

export function MenuButton({ title, className, groups, children }: Props): ReactNode {
  const { menu } = useApp().workspace.timeline;
  return (
    <button
      type="button"
      className={className}
      title={title}
      aria-label={title}
      aria-haspopup="menu"
      onClick={({ currentTarget }) => {
        const { left, bottom } = currentTarget.getBoundingClientRect();
        menu.set({ x: left, y: bottom + 2, groups: groups() });
      }}
    >
      {children}
    </button>
  );
}
