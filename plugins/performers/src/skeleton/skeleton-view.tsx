import { type PointerEvent, type ReactNode, type RefObject, useEffect, useMemo, useRef } from 'react';
import type { Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { boneTitle } from '../humanoid/bone-title';
import { HUMAN_BONES } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import type { Bench } from './bench';
import { FURTHEST, NEAREST } from './bench-camera';
import { ColliderOutlines } from './collider-outlines';
import { nodeNamed, outlineOf } from './outline';
import type { PartProps } from './part-props';
import type { Role } from './roles';
import type { Subject } from './subject';

/** In pixels: a press that travels less is a click, and a node that is nearer is under the pointer. */
const CLICK = 4;
const REACH = 14;
/** Later ones are drawn over earlier ones. */
const ROLES: readonly Role[] = ['plain', 'posed', 'mapped', 'corrected', 'declared', 'free', 'pinned'];

function useOrbit(bench: Bench, surface: RefObject<HTMLDivElement | null>): void {
  useEffect(() => {
    const element = surface.current;
    if (!element) return;
    const { camera } = bench;
    const controls = new OrbitControls(camera.eye, element);
    controls.target = camera.target;
    controls.minDistance = NEAREST;
    controls.maxDistance = FURTHEST;
    controls.zoomToCursor = true;
    controls.zoomSpeed = 2;
    controls.update();
    const moved = (): void => {
      camera.width = element.clientWidth;
      camera.aim();
      bench.update();
    };
    controls.addEventListener('change', moved);
    const observer = new ResizeObserver(moved);
    observer.observe(element);
    return () => {
      observer.disconnect();
      controls.dispose();
    };
  }, [bench, surface]);
}

/** The bones and what hangs from them, without the meshes, lamps and cameras that lie about in a file. */
function bonesOf({ file, mapped }: Subject): Set<number> {
  const { order } = outlineOf(file);
  if (!file.nodes.some(({ joint }) => joint)) return new Set(order);
  const bones = new Set<number>();
  for (const node of order) {
    const { joint, parent } = of(file.nodes, node);
    if (joint || bones.has(parent) || mapped.includes(node)) bones.add(node);
  }
  return bones;
}

const xy = ({ x, y }: Vector3): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** What lies over the picture: the surface that turns the camera and picks, and the skeleton. */
export function SkeletonView(props: PartProps): ReactNode {
  const { kit, bench, subject, roles, selected } = props;
  const { file, points, mapped } = subject;
  const { tab, hovered, onStage } = bench.state;
  const surface = useRef<HTMLDivElement>(null);
  const pressed = useRef({ x: 0, y: 0 });
  useOrbit(bench, surface);
  const bones = useMemo(() => bonesOf(subject), [subject]);
  const seen = points.map((point) => (onStage ? undefined : bench.camera.project(point)));
  const drawn = [...bones].filter((node) => seen[node]);

  const nameAt = ({ nativeEvent: { offsetX, offsetY } }: PointerEvent): string | undefined => {
    let [nearest, least] = [-1, REACH];
    for (const node of drawn) {
      const { x, y } = seen[node] as Vector3;
      const distance = Math.hypot(x - offsetX, y - offsetY);
      if (distance < least - 0.01) [nearest, least] = [node, distance];
    }
    return file.nodes[nearest]?.name;
  };
  const hover = (name: string | undefined): void => {
    if (name !== hovered) bench.update({ hovered: name });
  };
  const release = (event: PointerEvent): void => {
    const { x, y } = pressed.current;
    if (event.button !== 0 || Math.hypot(event.clientX - x, event.clientY - y) >= CLICK) return;
    const node = nameAt(event);
    if (node !== undefined) kit.run('skeleton.pick', { node });
  };
  /** A bone is the line from a node to its child, and has the colour of the node that turns it. */
  const linesOf = (role: Role): string =>
    drawn
      .map((node) => {
        const { parent } = of(file.nodes, node);
        const from = bones.has(parent) && seen[parent];
        const own = roles[node] === 'plain' && tab === 'bones' ? 'plain' : roles[parent];
        return from && own === role ? `M${xy(from)}L${xy(seen[node] as Vector3)}` : '';
      })
      .join('');
  const dotsOf = (role: Role): string =>
    drawn.map((node) => (roles[node] === role ? `M${xy(seen[node] as Vector3)}h0` : '')).join('');
  const mark = (node: number, kind: string): ReactNode => {
    const at = seen[node];
    const bone = HUMAN_BONES[mapped.indexOf(node)];
    return (
      at && (
        <g className="bench-mark" data-kind={kind} transform={`translate(${xy(at)})`}>
          <circle r={8} />
          <text y={kind === 'hovered' ? -14 : 23}>
            {of(file.nodes, node).name}
            {bone && kind === 'hovered' && ` (${boneTitle(bone, kit)})`}
          </text>
        </g>
      )
    );
  };
  const under = nodeNamed(file, hovered);

  return (
    <>
      <div
        ref={surface}
        className="bench-surface"
        data-over={under >= 0}
        onPointerDown={({ clientX, clientY }) => {
          pressed.current = { x: clientX, y: clientY };
        }}
        onPointerMove={(event) => hover(event.buttons ? undefined : nameAt(event))}
        onPointerLeave={() => hover(undefined)}
        onPointerUp={release}
      />
      <svg aria-label={kit.t('Skeleton')}>
        {tab === 'springs' && !onStage && <ColliderOutlines {...props} />}
        {ROLES.map((role) => (
          <path key={role} className="bench-lines" data-role={role} d={linesOf(role)} />
        ))}
        {ROLES.map((role) => (
          <g key={role} data-role={role}>
            <path className="bench-rims" d={dotsOf(role)} />
            <path className="bench-dots" d={dotsOf(role)} />
          </g>
        ))}
        {selected !== under && mark(selected, 'selected')}
        {mark(under, 'hovered')}
      </svg>
    </>
  );
}
