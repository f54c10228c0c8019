import type { ImportContext, ImportedCamera } from '@sequoia/sdk';
import { isAuxiliary, isBlack } from '../reels';
import type { Shot } from './lay-picture';

/** `CAM1`, `CAM_B`, `Camera 3`, `ISO 2`, `A_CAM`. */
const CAMERA_REEL = /^(?:(?:CAM|CAMERA|ISO)[ _-]?(?:\d{1,2}|[A-Z])|[A-Z][ _-]?CAM)$/i;

/** With a transition, FROM names what it is from and TO what it is to. */
function clipOf({ edit, event: { edits, fromClip, toClip } }: Shot): string | undefined {
  const others = edits.filter((one) => one !== edit && one.video);
  if (others.length === 0)
    return (edit.transition === 'cut' ? fromClip || toClip : toClip || fromClip) || undefined;
  if (edit.transition === 'cut') return fromClip || undefined;
  const fromBlack = others.every(({ reel }) => isBlack(reel)) && !isBlack(fromClip ?? '');
  return toClip || (fromBlack && fromClip) || undefined;
}

/** A shot with no clip name takes the one that its reel has everywhere else, if there is just one. */
function clipNames(shots: readonly Shot[]): string[] {
  const ofReel = new Map<string, string | undefined>();
  for (const shot of shots) {
    const [{ reel }, clip] = [shot.edit, clipOf(shot)];
    if (clip) ofReel.set(reel, !ofReel.has(reel) || ofReel.get(reel) === clip ? clip : undefined);
  }
  return shots.map((shot) => {
    const { reel } = shot.edit;
    return clipOf(shot) ?? ((isAuxiliary(reel) ? shot.event.file : ofReel.get(reel)) || reel);
  });
}

/** Reels are often cut short or all alike, so clip names come first; but not where a camera's reel has many clips. */
function chooseNames(shots: readonly Shot[], ask: ImportContext['ask']): string[] {
  const clips = clipNames(shots);
  const reels = shots.map(({ edit: { reel } }, i) => (isAuxiliary(reel) ? (clips[i] ?? reel) : reel));
  if (reels.every((reel, i) => reel === clips[i])) return clips;
  const cameraReels = reels.filter((reel) => CAMERA_REEL.test(reel)).length > reels.length / 2;
  const answer = ask({
    id: 'cameras',
    title: 'Cameras are',
    choices: [
      { value: 'clips', label: 'Clip names' },
      { value: 'reels', label: 'Reels' },
    ],
    assumed: cameraReels && new Set(reels).size < new Set(clips).size ? 'reels' : 'clips',
  });
  return answer === 'reels' ? reels : clips;
}

/** In a list that the app wrote, each camera has its own reel, although two may have one name. */
function ownCameras(shots: readonly Shot[]): Named[] {
  const known = new Map<string, Named>();
  const keys = new Set<string>();
  const counts = new Map<string, number>();
  const clips = clipNames(shots);
  return shots.map(({ edit: { reel }, event: { own } }, i) => {
    const name = own.CAMERA ?? clips[i] ?? reel;
    const id = `${reel}\n${name}`;
    let camera = known.get(id);
    if (camera) return camera;
    const stem = name.trim() ? name : reel;
    let key = stem;
    while (keys.has(key)) {
      counts.set(stem, (counts.get(stem) ?? 1) + 1);
      key = `${stem} (${counts.get(stem)})`;
    }
    camera = { name, key, ...(own.SLOT && { bank: Number(own.BANK ?? 1), slot: Number(own.SLOT) }) };
    keys.add(key);
    known.set(id, camera);
    return camera;
  });
}

type Named = ImportedCamera & { key: string };

/** The camera of each shot. Shots of one camera have one `key`. */
export function nameCameras(shots: readonly Shot[], ask: ImportContext['ask']): Named[] {
  if (shots.some(({ event }) => event.own.SHOT !== undefined)) return ownCameras(shots);
  return chooseNames(shots, ask).map((name) => ({ name, key: name }));
}
