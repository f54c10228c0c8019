import { type Id, newId } from '@sequoia/sdk';
import type { Drag, WindowKit } from '@sequoia/sdk/view';
import { type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import type { BlockingHandles } from '../handles';
import { arrivalOf } from '../route/path';
import type { DrawingBoard } from './drawing-board';
import type { DrawnWalk } from './floor-plan';
import { Cast, Grid, type Grip, OtherWalk, SelectedWalk } from './marks';
import type { Spot } from './plan-camera';
import { simplified } from './stroke';

/** A press that travels fewer pixels than this is a click. */
const CLICK = 4;
/** Metres that a freehand stroke may be straightened by. */
const TOLERANCE = 0.15;
/** A stroke that begins this near the end of the walk carries on from it. */
const NEAR = 0.5;

interface Props {
  kit: WindowKit;
  handles: BlockingHandles;
  board: DrawingBoard;
  walks: readonly DrawnWalk[];
  walk: DrawnWalk | undefined;
  /** The performer who is drawn for. */
  object: Id | undefined;
}

/** What the pointer is doing. */
interface Gesture {
  drag?: Drag;
  move(x: number, y: number): void;
  /** After its edit has been made. */
  done?(): void;
}

function pixelOf(
  svg: Element | null,
  { clientX, clientY }: { clientX: number; clientY: number },
): [number, number] {
  const box = svg?.getBoundingClientRect();
  return [clientX - (box?.left ?? 0), clientY - (box?.top ?? 0)];
}

/** Lies over the picture, so that no camera can see it. */
export function Floor({ kit, handles, board, walks, walk, object }: Props): ReactNode {
  const { camera } = board;
  const svg = useRef<SVGSVGElement>(null);
  const held = useRef<{ gesture: Gesture; x: number; y: number; moved: boolean }>(undefined);
  const [standing] = kit.useWorld((world) => {
    const [x, , z] = (object && world.object(object)?.as(handles.performer)?.state.position) || [];
    // Only a new walk needs it, and the playhead would otherwise redraw the whole plan.
    return walk || x === undefined || z === undefined
      ? []
      : [{ x: Math.round(x * 4) / 4, z: Math.round(z * 4) / 4 }];
  });
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      camera.width = entry?.contentRect.width || camera.width;
      board.update();
    });
    if (svg.current) observer.observe(svg.current);
    return () => {
      observer.disconnect();
      held.current?.gesture.drag?.cancel();
    };
  }, [board, camera]);

  const letGo = (): void => {
    held.current = undefined;
  };
  const begin = (event: PointerEvent, gesture: Gesture): void => {
    const [x, y] = pixelOf(svg.current, event);
    svg.current?.setPointerCapture(event.pointerId);
    held.current = { gesture, x, y, moved: false };
  };
  const edits = (event: PointerEvent): boolean => event.button === 0 && !event.shiftKey && !held.current;

  const draw = (start: Spot, performer: Id): Gesture => {
    const drag = kit.drag(letGo);
    const section = walk?.section ?? newId();
    const from = walk ? arrivalOf(walk.plan) : standing;
    const stroke = [start];
    let count = 0;
    const propose = (): void => {
      const spots = simplified(stroke, TOLERANCE);
      const joins = from && spots.length > 1 && Math.hypot(from.x - start.x, from.z - start.z) < NEAR;
      const points = joins ? spots.slice(1) : spots;
      count = (walk?.points.length ?? 0) + points.length;
      if (walk) drag.propose('walk.addPoints', { section, points });
      else drag.propose('walk.add', { object: performer, id: section, points });
    };
    propose();
    return {
      drag,
      move(x, y) {
        stroke.push(camera.floorAt(x, y));
        propose();
      },
      done() {
        kit.select({ sections: [section] });
        board.update({ point: { section, index: count - 1 } });
      },
    };
  };

  const press = (event: PointerEvent): void => {
    if (held.current) return;
    const spot = camera.floorAt(...pixelOf(svg.current, event));
    if (object && edits(event)) begin(event, draw(spot, object));
    else
      begin(event, {
        move(x, y) {
          camera.bring(spot, x, y);
          board.update();
        },
      });
  };

  const take = (event: PointerEvent, { index, spot, adds }: Grip): void => {
    if (!walk || !edits(event)) return;
    const { section } = walk;
    const drag = kit.drag(letGo);
    const propose = ({ x, z }: Spot): void =>
      adds
        ? drag.propose('walk.addPoints', { section, index, points: [{ x, z }] })
        : drag.propose('walk.setPoint', { section, index, x, z });
    if (adds) propose({ x: Number(spot.x.toFixed(2)), z: Number(spot.z.toFixed(2)) });
    board.update({ point: { section, index } });
    begin(event, { drag, move: (x, y) => propose(camera.floorAt(x, y)) });
  };

  const pick = (event: PointerEvent, selection: { objects: Id[] } | { sections: Id[] }): void => {
    if (!edits(event)) return;
    event.stopPropagation();
    kit.select(selection);
  };

  return (
    <svg
      ref={svg}
      role="application"
      aria-label={kit.t('Floor')}
      data-draws={object !== undefined}
      onPointerDown={press}
      onPointerMove={(event) => {
        const now = held.current;
        if (!now) return;
        const [x, y] = pixelOf(svg.current, event);
        now.moved ||= Math.hypot(x - now.x, y - now.y) >= CLICK;
        if (now.moved) now.gesture.move(x, y);
      }}
      onPointerUp={() => {
        const gesture = held.current?.gesture;
        letGo();
        void gesture?.drag?.commit().then((made) => made && gesture.done?.());
      }}
      onLostPointerCapture={() => {
        held.current?.gesture.drag?.cancel();
        letGo();
      }}
      onContextMenu={(event) => event.preventDefault()}
      onWheel={(event) => {
        camera.zoom(Math.exp(event.deltaY * (event.ctrlKey ? 0.01 : 0.001)), ...pixelOf(svg.current, event));
        board.update();
      }}
    >
      <Grid camera={camera} />
      {walks
        .filter((one) => one !== walk)
        .map((one) => (
          <OtherWalk
            key={one.section}
            camera={camera}
            walk={one}
            own={one.object === object}
            onPress={(event) => pick(event, { sections: [one.section] })}
          />
        ))}
      <Cast
        kit={kit}
        handles={handles}
        camera={camera}
        selected={object}
        onPress={(event, id) => id !== object && pick(event, { objects: [id] })}
      />
      {walk && (
        <SelectedWalk t={kit.t} camera={camera} walk={walk} chosen={board.chosenIn(walk)} onPress={take} />
      )}
    </svg>
  );
}
