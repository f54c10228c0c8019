import type { Id, World } from '@sequoia/sdk';
import type { ReactNode } from 'react';
import type { DmxHandles, OutputView } from '../model';
import { spanText } from '../patch/addresses';
import { rawLevels } from '../raw-levels';
import { levelsOf, stageOf } from '../universes';
import { barOf } from './level-grid';
import type { SheetProps } from './patch-sheet';

const MOST_SHOWN = 32;

/** Some channels of an output, as they are now. */
interface Strip {
  output: Id;
  heading: string;
  channels: { channel: number; role: string; level: number }[];
}

function stripsOf(selected: Id, section: Id | undefined, world: World, handles: DmxHandles): Strip[] {
  const stage = stageOf(world, handles);
  const strip = (output: OutputView, universe: number, place: string, roles: [number, string][]): Strip => {
    const levels = levelsOf(output, universe, stage);
    const channels = roles.slice(0, MOST_SHOWN).flatMap(([channel, role]) => {
      const level = levels[channel - 1];
      return level === undefined ? [] : { channel, role, level };
    });
    return { output: output.id, heading: `${output.name} · ${place}`, channels };
  };
  return world.objects(handles.output).flatMap((output) => {
    if (output.id !== selected) {
      return output.data.patch
        .filter(({ light }) => light === selected)
        .map((fixture) =>
          strip(
            output,
            fixture.universe,
            spanText(fixture),
            fixture.layout.map((role, i) => [fixture.address + i, typeof role === 'number' ? '' : role]),
          ),
        );
    }
    const raw = output
      .allSections(handles.raw)
      .flatMap(({ sections }) => sections)
      .find(({ id }) => id === section)?.data;
    if (!raw) return [];
    const channels = [...rawLevels(raw).levels.keys()].sort((a, b) => a - b);
    return strip(
      output,
      raw.universe,
      world.t('Universe {0}', raw.universe),
      channels.map((channel) => [channel, '']),
    );
  });
}

/** Under a patched light, its cues, or a raw section: their channels' levels at the playhead, and the way to the patch. */
export function InspectorLevels({ kit, handles }: SheetProps): ReactNode {
  const { objects, sections } = kit.useSelection();
  const [selected, another] = objects;
  const strips = kit.useWorld((world) =>
    selected && !another ? stripsOf(selected, sections[0], world, handles) : [],
  );
  return strips.map(({ output, heading, channels }, i) => (
    <section key={i} className="dmx-strip" aria-label={heading}>
      <button
        type="button"
        className="row"
        title={kit.t('Show or hide the DMX patch')}
        onClick={() => kit.select({ objects: [output] })}
      >
        <span>{heading}</span>
      </button>
      <ul>
        {channels.map(({ channel, role, level }) => (
          <li key={channel} className="dmx-level" style={barOf(level)}>
            <small>
              {channel} {role}
            </small>
            {level}
          </li>
        ))}
      </ul>
    </section>
  ));
}
