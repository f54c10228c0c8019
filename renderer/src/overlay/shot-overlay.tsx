import { type GalleryCut, toSeconds } from '@sequoia/sdk';
import { timecodeAt } from '@sequoia/sdk/internal';
import { type ReactNode, useRef } from 'react';
import { useApp, useWorld } from '../app';
import { t } from '../language/t';
import type { OverlayPart } from './overlay-parts';
import './shot-overlay.css';

/** Over program, for a stage monitor or a rehearsal's recording. Like the crew's tally, it ignores a replay. */
export function ShotOverlay({ parts }: { parts: readonly OverlayPart[] }): ReactNode {
  const { engine } = useApp();
  const listed = useRef<{ revision: number; cuts: GalleryCut[] }>(undefined);
  const { color, ...texts } = useWorld((world) => {
    const gallery = world.gallery();
    if (listed.current?.revision !== engine.revision)
      listed.current = { revision: engine.revision, cuts: gallery?.cuts() ?? [] };
    const program = gallery?.program();
    const cut = program?.cut && listed.current.cuts.find(({ section }) => section.id === program.cut?.id);
    const camera = gallery?.cameras().find(({ id }) => id === program?.cameraId);
    const left = program?.until === undefined ? undefined : Math.max(0, program.until - engine.position);
    return {
      color: camera?.color,
      shot: cut && t('Shot {0}', cut.number),
      camera: camera?.name ?? cut?.camera,
      countdown: left === undefined ? undefined : t('{0} s', toSeconds(left).toFixed(1)),
      timecode: timecodeAt(world.song, engine.position),
    };
  });
  return (
    <div className={parts.includes('shot') ? 'shot-overlay numbered' : 'shot-overlay'}>
      {parts.map(
        (part) =>
          texts[part] && (
            <span key={part} data-part={part} style={part === 'camera' ? { borderColor: color } : undefined}>
              {texts[part]}
            </span>
          ),
      )}
    </div>
  );
}
