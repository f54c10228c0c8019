import { frameAt, type World } from '@sequoia/sdk';
import type { Edit } from '../file/edit-model';

/** What a gap in the take is called. */
const SAFE_SHOT = 'Safe shot';

/** The cuts as they play in the song's `count` frames. */
export function programEdit(world: World, count: number): Edit {
  const { rate, dropFrame, startTimecode } = world.song;
  const firstFrameFrom = (time: number): number => frameAt(time - 1, rate) + 1;
  const cuts: Edit['cuts'] = [];
  const names = new Map<string, string>();
  const taken = new Set([SAFE_SHOT]);
  let covered = 0;
  for (const { section, camera, cameraId, bank, slot, number } of world.gallery()?.cuts() ?? []) {
    const frame = Math.max(covered, firstFrameFrom(section.start));
    const end = Math.min(count, firstFrameFrom(section.end));
    if (end <= frame) continue;
    // Two cameras of one name would come back as one.
    let name = names.get(cameraId ?? camera);
    if (name === undefined) {
      name = camera;
      for (let n = 2; taken.has(name); n++) name = `${camera} (${n})`;
      names.set(cameraId ?? camera, name);
      taken.add(name);
    }
    if (frame > covered) cuts.push({ frame: covered, camera: SAFE_SHOT });
    cuts.push({ frame, camera: name, ...(bank && slot && { bank, slot }), number, notes: section.notes });
    covered = end;
  }
  if (covered < count) cuts.push({ frame: covered, camera: SAFE_SHOT });
  return { rate, dropFrame, startTimecode, cuts };
}
