import type { WindowKit } from '@sequoia/sdk/view';
import { memo, type ReactNode, useMemo } from 'react';
import { CHANNELS, type DmxHandles } from '../model';
import { levelsOf, stageOf } from '../universes';
import type { Sheet } from './read-sheet';

const PER_ROW = 20;

interface Use {
  /** What is patched there. */
  text: string;
  kind: 'first' | 'patched' | 'overlap';
}

/** A bar behind a number, which shows a level at a glance. */
export const barOf = (level: number): { backgroundSize: string } => ({
  backgroundSize: `${level / 2.55}% 100%`,
});

const Level = memo(function Level(props: {
  channel: number;
  level: number;
  use: Use | undefined;
}): ReactNode {
  const { channel, level, use } = props;
  return (
    <td
      className="dmx-level"
      data-use={use?.kind}
      data-zero={level === 0}
      title={`${channel} ${use?.text ?? ''}`.trim()}
      style={barOf(level)}
    >
      {level}
    </td>
  );
});

function usesOf({ rows }: Sheet, universe: number): Map<number, Use> {
  const uses = new Map<number, Use>();
  for (const { fixture, name } of rows) {
    if (fixture.universe !== universe) continue;
    for (const [i, role] of fixture.layout.entries()) {
      const [text, before] = [`${name}: ${role}`, uses.get(fixture.address + i)];
      const kind = before ? 'overlap' : i === 0 ? 'first' : 'patched';
      uses.set(fixture.address + i, { text: before ? `${before.text}, ${text}` : text, kind });
    }
  }
  return uses;
}

interface Props {
  kit: WindowKit;
  handles: DmxHandles;
  sheet: Sheet;
  universe: number;
}

/** Worked out in the window by the driver's own code, so it needs no arming. */
export function LevelGrid({ kit, handles, sheet, universe }: Props): ReactNode {
  const levels = kit.useWorld((world) => {
    const output = world.object(sheet.id)?.as(handles.output);
    return output ? [...levelsOf(output, universe, stageOf(world, handles))] : [];
  });
  const uses = useMemo(() => usesOf(sheet, universe), [sheet, universe]);
  const starts = Array.from({ length: Math.ceil(CHANNELS / PER_ROW) }, (_, row) => row * PER_ROW + 1);
  return (
    <table className="levels" aria-label={kit.t('Levels')}>
      <thead>
        <tr>
          <th />
          {Array.from({ length: PER_ROW }, (_, i) => (
            <th key={i}>+{i}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {starts.map((start) => (
          <tr key={start}>
            <th scope="row">{start}</th>
            {levels.slice(start - 1, start - 1 + PER_ROW).map((level, i) => (
              <Level key={i} channel={start + i} level={level} use={uses.get(start + i)} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
