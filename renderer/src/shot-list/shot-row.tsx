// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: rows are placed by hand, and the grid keeps the focus
import type { Section } from '@sequoia/sdk';
import type { Warning } from '@sequoia/sdk/internal';
import type { MouseEvent, ReactNode } from 'react';
import { Icon } from '../controls/icon';
import { t } from '../language/t';
import { COLUMNS, type Column, cellsOf, type Listed } from './columns';
import { ROW_HEIGHT } from './visible-rows';
import { warningText } from './warnings';

export const CURSOR_ID = 'shot-list-cursor';

interface Props {
  listed: Listed;
  shot: Section;
  place: number;
  selected: boolean;
  onProgram: boolean;
  warnings: readonly Warning[];
  /** The column that the keyboard is in, if it is in this row. */
  cursor: Column | undefined;
  /** What is being typed into or chosen from, at the cursor. */
  editor: ReactNode;
  onPress(column: Column, event: MouseEvent): void;
}

export function ShotRow({
  listed,
  shot,
  place,
  selected,
  onProgram,
  warnings,
  cursor,
  editor,
  onPress,
}: Props): ReactNode {
  const cells = cellsOf(listed, shot);
  const warned = warnings.map(warningText).join('\n');
  return (
    <div
      role="row"
      aria-rowindex={place + 2}
      aria-selected={selected}
      aria-current={onProgram || undefined}
      style={{ top: (place + 1) * ROW_HEIGHT }}
    >
      {COLUMNS.map((column) => (
        <div
          key={column}
          role="gridcell"
          id={column === cursor ? CURSOR_ID : undefined}
          data-column={column}
          title={(column === 'number' && warned) || cells[column]}
          onMouseDown={(event) =>
            event.button === 0 && !(event.target instanceof HTMLInputElement) && onPress(column, event)
          }
        >
          {column === 'camera' ? (
            <span className={cells.color && 'camera'} style={{ background: cells.color }}>
              {cells.camera}
            </span>
          ) : (
            <span>{cells[column]}</span>
          )}
          {column === 'number' && warned && (
            <span role="img" className="warning" aria-label={t('Warning: {0}', warned)}>
              <Icon name="warning" />
            </span>
          )}
          {column === cursor && editor}
        </div>
      ))}
    </div>
  );
}
