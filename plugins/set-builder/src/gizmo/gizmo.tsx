import type { Id, Place } from '@sequoia/sdk';
import type { Drag, WindowKit } from '@sequoia/sdk/view';
import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { type Ray, Vector3 } from 'three';
import type { Workshop } from '../workshop';
import { dragged, type Grip } from './dragging';
import type { Handle } from './handles';
import { outlinesOf, REACH } from './outlines';

interface Props {
  kit: WindowKit;
  workshop: Workshop;
  object: { id: Id; name: string; place: Place };
}

const LETTERS = 'XYZ';

/** Drawn over the picture and not in the scene, so that no camera can see it. */
export function Gizmo({
  kit,
  workshop: { camera, state: settings },
  object: { id, name, place },
}: Props): ReactNode {
  const { t } = kit;
  const held = useRef<{ grip: Grip; drag: Drag }>(undefined);
  const [shown, setShown] = useState<{ handle: Handle; amount?: string }>();
  const letGo = (): void => {
    held.current = undefined;
    setShown(undefined);
  };
  useEffect(() => () => held.current?.drag.cancel(), []);

  const rayOf = ({ currentTarget, clientX, clientY }: PointerEvent<SVGElement>): Ray => {
    const box = currentTarget.ownerSVGElement?.getBoundingClientRect();
    return camera.castAt(clientX - (box?.left ?? 0), clientY - (box?.top ?? 0)).ray;
  };
  const take = (handle: Handle, event: PointerEvent<SVGElement>): void => {
    if (event.button !== 0 || held.current) return;
    // The whole gizmo holds the pointer, since a handle that comes to be seen end on is taken away.
    event.currentTarget.parentElement?.setPointerCapture(event.pointerId);
    const reach = REACH * camera.pixelAt(new Vector3(...place.position));
    held.current = { grip: { handle, start: place, ray: rayOf(event), reach }, drag: kit.drag(letGo) };
    setShown({ handle });
  };
  const follow = (event: PointerEvent<SVGElement>): void => {
    if (!held.current) return;
    const { grip, drag } = held.current;
    const change = dragged(grip, rayOf(event), settings.snap !== (event.ctrlKey || event.metaKey));
    if (!change) return;
    drag.propose('keyframes.move', { object: id, values: change.values });
    setShown({ handle: grip.handle, amount: change.amount });
  };
  const end = (keep: boolean): void => {
    if (keep) void held.current?.drag.commit();
    else held.current?.drag.cancel();
    letGo();
  };

  const titleOf = ({ kind, axis }: Handle): string => {
    const letter = LETTERS.charAt(axis);
    return {
      move: t('Move along {0}', letter),
      slide: t('Move along {0}', LETTERS.replace(letter, '')),
      turn: t('Turn about {0}', letter),
      scale: t('Scale along {0}', letter),
      grow: t('Scale evenly'),
    }[kind];
  };
  const middle = camera.project(place.position);
  return (
    <g
      className="set-gizmo"
      data-held={!!shown}
      onPointerMove={follow}
      onPointerUp={() => end(true)}
      onLostPointerCapture={() => end(false)}
    >
      {outlinesOf(settings.tool, place, camera).map(({ path, tip, ...handle }) => (
        <g
          key={handle.kind + handle.axis}
          data-kind={handle.kind}
          data-axis={LETTERS[handle.axis]}
          data-held={shown?.handle.kind === handle.kind && shown.handle.axis === handle.axis}
          onPointerDown={(event) => take(handle, event)}
        >
          <title>{titleOf(handle)}</title>
          <path className="set-grip" d={path} />
          <path d={path} />
          {tip && (
            <g transform={`translate(${tip.x} ${tip.y})`}>
              <rect x={-8} y={-8} width={16} height={16} rx={handle.kind === 'scale' ? 2 : 8} />
              <text>{LETTERS[handle.axis]}</text>
            </g>
          )}
        </g>
      ))}
      {middle && (
        <text className="set-name" x={middle.x} y={middle.y + REACH + 18}>
          {shown?.amount ?? name}
        </text>
      )}
    </g>
  );
}
