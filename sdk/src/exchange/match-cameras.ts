import type { GalleryCamera } from '../cuts/switcher';
import type { ImportedCamera, ImportedTake, TakeOrder } from './imported-take';
import type { Questions } from './questions';

/** A file with more is a film's reels and not a gallery's cameras, and no one would go through them. */
const MOST_ASKED = 24;
const NEW = 'new';

/** `3`, `Cam 3`, `CAM_03`, `C3`, `3号机`, `机位3`. */
const SLOT = /^(?:camera|cam|c|机位|摄像机)?[ ._#-]*0?(10|[1-9])\s*(?:号机位?|号|机)?$/;

const plain = (name: string): string => name.normalize('NFKC').trim().toLowerCase();
/** An EDL's reel names have no spaces. */
const loose = (name: string): string => plain(name).replace(/[\s_-]+/g, '');

function slotIn(name: string): number | undefined {
  const digits = SLOT.exec(plain(name))?.[1];
  return digits ? Number(digits) : undefined;
}

function likeliest(
  { name, ...place }: ImportedCamera,
  rig: readonly GalleryCamera[],
): GalleryCamera | undefined {
  return (
    rig.find((one) => one.name === name && one.bank === place.bank && one.slot === place.slot) ??
    rig.find((one) => one.name === name) ??
    rig.find((one) => loose(one.name) === loose(name)) ??
    rig.find(({ bank, slot }) => bank === 1 && slot === slotIn(name))
  );
}

/** A file's cameras, each with the id of the rig's camera that it is, if the user agrees that it is one. */
export function matchCameras(
  take: ImportedTake,
  rig: readonly GalleryCamera[],
  questions: Questions,
): TakeOrder['cameras'] {
  const described = new Map(take.cameras?.map((one) => [one.key ?? one.name, one]));
  const names = [...new Set([...take.cuts.map(({ camera }) => camera), ...described.keys()])];
  const choices = [
    { value: NEW, label: 'A new camera' },
    ...rig.map(({ bank, slot, name }) => ({ value: `${bank}.${slot}`, label: `${slot % 10} ${name}` })),
  ];
  return names.map((name) => {
    const slot = slotIn(name);
    const camera = { ...(slot && { bank: 1, slot }), name, ...described.get(name) };
    if (camera.path || rig.length === 0) return camera;
    const likely = likeliest(camera, rig);
    const assumed = likely ? `${likely.bank}.${likely.slot}` : NEW;
    const id = `camera:${name}`;
    const asked = names.length <= MOST_ASKED || questions.given(id) !== undefined;
    const answer = asked ? questions.ask({ id, title: name, choices, assumed }) : assumed;
    return { ...camera, id: rig.find((one) => `${one.bank}.${one.slot}` === answer)?.id };
  });
}
