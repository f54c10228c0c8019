import { frames, type ImportedCut, type Rate } from '@sequoia/sdk';
import { addRun, type Footage, type Key } from './footage';
import { jumpsIn } from './jumps';
import type { SceneCamera } from './scene-camera';

/** A camera, and the second from which it is on program. */
export interface Turn {
  camera: SceneCamera;
  from: number;
}

/** The cameras that move, one after another. Undefined unless there are several and no two move at once. */
export function turnsOf(cameras: readonly SceneCamera[]): Turn[] | undefined {
  const turns = cameras
    .flatMap((camera) => (camera.moves ? { camera, from: camera.moves[0], to: camera.moves[1] } : []))
    .sort((a, b) => a.from - b.from);
  const apart = turns.every(({ from }, i) => from >= (turns[i - 1]?.to ?? from));
  return turns.length > 1 && apart ? turns : undefined;
}

/**
 * Every camera for `count` frames, and a cut for each turn and for each jump within it. The first turn is on from
 * the start.
 */
export function sceneFootage(
  scene: readonly SceneCamera[],
  turns: readonly Turn[],
  count: number,
  rate: Rate,
): Footage {
  const fps = rate.num / rate.den;
  const jumps = new Map<SceneCamera, number[]>();
  const cameras = scene.map((camera) => {
    const poses = Array.from({ length: camera.moves ? count : 1 }, (_, frame) => camera.poseAt(frame / fps));
    const own = jumpsIn(poses);
    jumps.set(camera, own);
    const path: Key[] = [];
    for (const [i, first] of [0, ...own].entries()) addRun(path, first, poses.slice(first, own[i]), rate);
    return { name: camera.name, path };
  });
  const cuts = turns.flatMap(({ camera, from }, i): ImportedCut[] => {
    const next = turns[i + 1];
    const [first, end] = [i === 0 ? 0 : Math.round(from * fps), next ? Math.round(next.from * fps) : count];
    const within = jumps.get(camera)?.filter((frame) => frame > first && frame < end) ?? [];
    return [first, ...within].map((frame, n) => ({
      camera: camera.name,
      start: frames(frame, rate),
      end: frames(within[n] ?? end, rate),
    }));
  });
  return { cameras, cuts };
}
