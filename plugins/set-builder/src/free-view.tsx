import type { Id } from '@sequoia/sdk';
import type { WindowKit } from '@sequoia/sdk/view';
import { type PointerEvent, type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { FURTHEST, NEAREST } from './free-camera';
import { Gizmo } from './gizmo/gizmo';
import type { Kinds } from './main';
import { Marker, Plumb, piecesIn } from './markers';
import { solidsIn } from './placed';
import type { Workshop } from './workshop';

/** A press that travels fewer pixels than this is a click. */
const CLICK = 4;

function useOrbit(workshop: Workshop, backdrop: RefObject<HTMLDivElement | null>): void {
  useEffect(() => {
    const element = backdrop.current;
    if (!element) return;
    const { camera } = workshop;
    const controls = new OrbitControls(camera.eye, element);
    Object.assign(controls, {
      target: camera.target,
      minDistance: NEAREST,
      maxDistance: FURTHEST,
      rotateSpeed: 0.5,
      zoomToCursor: true,
    });
    controls.addEventListener('change', () => {
      camera.aim();
      workshop.update();
    });
    controls.update();
    const observer = new ResizeObserver(() => {
      camera.width = element.clientWidth;
      workshop.update();
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      controls.dispose();
    };
  }, [workshop, backdrop]);
}

/** Selects an object as it comes into the show, whether it was added here, dropped or brought back by an undo. */
function useNewcomers(kit: WindowKit): void {
  const ids = kit.useWorld(({ show }) => show.objects.map(({ id }) => id));
  const known = useRef(ids);
  useEffect(() => {
    const added = ids.filter((id) => !known.current.includes(id));
    known.current = ids;
    if (added.length === 1) kit.select({ objects: added });
  }, [kit, ids]);
}

/** What lies over the picture: the surface that turns the camera, the markers and the gizmo. */
export function FreeView({
  kit,
  workshop,
  kinds,
}: {
  kit: WindowKit;
  workshop: Workshop;
  kinds: Kinds;
}): ReactNode {
  const { camera } = workshop;
  const backdrop = useRef<HTMLDivElement>(null);
  const pressed = useRef({ x: 0, y: 0 });
  useOrbit(workshop, backdrop);
  useNewcomers(kit);
  const [selectedId] = kit.useSelection().objects;
  const pieces = kit.useWorld((world) =>
    piecesIn(world, kinds).map((piece) => ({
      ...piece,
      marked: !!piece.light || !piece.place.visible || solidsIn(kit.drawn(piece.id)).length === 0,
    })),
  );
  const selected = pieces.find(({ id }) => id === selectedId);

  const objectAt = (x: number, y: number): Id | undefined => {
    const caster = camera.castAt(x, y);
    const hits = pieces.flatMap(({ id }) => {
      const [hit] = caster.intersectObjects(solidsIn(kit.drawn(id)), false);
      return hit ? { id, distance: hit.distance } : [];
    });
    return hits.sort((a, b) => a.distance - b.distance)[0]?.id;
  };
  const release = ({ button, nativeEvent: { offsetX, offsetY } }: PointerEvent): void => {
    if (button !== 0 || Math.hypot(offsetX - pressed.current.x, offsetY - pressed.current.y) >= CLICK) return;
    const id = objectAt(offsetX, offsetY);
    kit.select({ objects: id ? [id] : [] });
  };
  return (
    <>
      <div
        ref={backdrop}
        className="set-backdrop"
        onPointerDown={({ nativeEvent: { offsetX, offsetY } }) => {
          pressed.current = { x: offsetX, y: offsetY };
        }}
        onPointerUp={release}
      />
      <svg
        aria-label={kit.t('Markers and gizmo')}
        // The wheel has to zoom over a handle too.
        onWheel={({ nativeEvent }) => backdrop.current?.dispatchEvent(new WheelEvent('wheel', nativeEvent))}
      >
        {selected && <Plumb piece={selected} camera={camera} />}
        {pieces
          .filter(({ marked }) => marked)
          .map((piece) => (
            <Marker
              key={piece.id}
              piece={piece}
              camera={camera}
              selected={piece === selected}
              onSelect={() => kit.select({ objects: [piece.id] })}
            />
          ))}
        {selected && <Gizmo key={selected.id} kit={kit} workshop={workshop} object={selected} />}
      </svg>
    </>
  );
}
