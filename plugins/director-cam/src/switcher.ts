import {
  type Feed,
  type Id,
  type Section,
  type Switcher,
  sectionIndex,
  type Ticks,
  ticks,
  type World,
} from '@sequoia/sdk';
import { type Camera, cameraOf, shownName } from './cameras';
import { framed } from './follow';
import type { RigTypes, RigView } from './handles';
import { replacedAt, sinceLastCut } from './last-cut';
import {
  type Cut,
  findShot,
  GROUP,
  type Layer,
  type Live,
  placedShots,
  plainCut,
  type Rig,
  type RigState,
  slotKey,
  type Target,
} from './model';
import { standbyPicture } from './program';

const noCamera = (world: World): Feed => ({ picture: [], slot: null, caption: world.t('No camera') });

const idOf = ({ shot, slot }: Camera): Id | undefined => (slot === null ? undefined : shot.id);

function dissolveLeft(layers: readonly Layer[]): Ticks | undefined {
  const incoming = layers.at(-1);
  if (!incoming || layers.length < 2) return undefined;
  const left = (incoming.dissolve ?? 0) - incoming.age;
  return left > 0 ? ticks(left) : undefined;
}

function caption(rig: RigView, { shot, slot }: Camera, cut: Cut, target: Target, world: World): string {
  const [first, second] = framed(rig.data, shot, target, world);
  const alone = first === undefined ? undefined : world.object(first)?.name;
  const who = second ? world.t('Group') : (alone ?? world.t('Stage'));
  const lens = shot.subject === 'captured' && !cut.lens ? '' : `${Math.round(cut.lens ?? shot.lens)} mm · `;
  return `${slot ? `${slotKey(slot)} ` : ''}${shownName(shot, world)} · ${lens}${who}`;
}

function nextCut({ shots }: RigTypes, rig: RigView, world: World): Section<Cut> | undefined {
  const index = rig.sections(shots);
  return index.sections[index.lastStarted(world.time) + 1];
}

/** What is on preview: the operator's choice, or else the take's next shot, or else any that isn't on program. */
export function previewed(
  types: RigTypes,
  rig: RigView,
  world: World,
): { placed: Camera; next?: Section<Cut> } | undefined {
  const inBank = (id: string | null | undefined): Camera | undefined => {
    const found = findShot(rig.data, id);
    return found && cameraOf(rig.data, plainCut(found.shot.id), world.song.id);
  };
  const chosen = inBank(rig.live.preview);
  if (chosen) return { placed: chosen };
  const next = nextCut(types, rig, world);
  const coming = cameraOf(rig.data, next?.data, world.song.id);
  if (coming) return { placed: coming, next };
  const all = placedShots(rig.data);
  const placed = inBank(
    (all.find(({ shot }) => shot.id !== rig.state.layers.at(-1)?.shot) ?? all[0])?.shot.id,
  );
  return placed && { placed };
}

export function createSwitcher(types: RigTypes): Switcher<Rig, RigState, Live, Cut> {
  return {
    binding: types.rig,
    track: types.shots,
    cameraField: 'shot',
    targetCommand: 'camera.setTarget',

    cameras: ({ data }) =>
      placedShots(data).map(({ shot: { id, name, color }, bank, slot }) => ({ id, name, color, bank, slot })),

    describe(cut, take, rig, world) {
      const placed = cameraOf(rig.data, cut.data, world.song.id);
      const track = take?.tracks.find((one) => one.type === types.targets.id);
      const followed = track && (sectionIndex(track).at(cut.start)?.data as Target | undefined)?.object;
      return {
        camera: placed ? shownName(placed.shot, world) : world.t('Missing shot {0}', cut.data.shot),
        cameraId: (placed && idOf(placed)) ?? null,
        bank: placed?.bank ?? null,
        slot: placed?.slot ?? null,
        target: followed ? (world.object(followed)?.name ?? followed) : null,
        ...(placed ? {} : { missing: true }),
      };
    },

    program(rig, world) {
      const { layers, picture, source, target } = rig.state;
      const layer = layers.at(-1);
      const placed = cameraOf(rig.data, layer, world.song.id);
      if (!layer || !placed) return noCamera(world);
      const cut = rig.sections(types.shots).at(world.time);
      const from = cameraOf(rig.data, layers.at(-2), world.song.id);
      const notices = { take: undefined, safe: 'Safe shot', override: rig.live.held ? 'Held' : 'Override' };
      const open = rig.live.held || rig.live.flight || rig.take?.recording;
      return {
        picture,
        age: sinceLastCut(types, rig, world),
        slot: placed.slot,
        cameraId: idOf(placed),
        dissolve: dissolveLeft(layers),
        fromCameraId: from && idOf(from),
        caption: caption(rig, placed, layer, target, world),
        cut: source === 'take' ? cut : undefined,
        notice: rig.live.flight && placed.slot === null ? 'Flying' : notices[source],
        until: open ? undefined : (cut?.end ?? nextCut(types, rig, world)?.start),
      };
    },

    replaced: replacedAt,

    preview(rig, world) {
      const found = previewed(types, rig, world);
      if (!found) return noCamera(world);
      const { placed, next } = found;
      const cut = next?.data ?? plainCut(placed.shot.id);
      const target = next ? (rig.sections(types.targets).at(next.start)?.data ?? GROUP) : rig.state.target;
      return {
        picture: standbyPicture(rig, placed.shot, world, cut, target),
        slot: placed.slot,
        cameraId: idOf(placed),
        caption: caption(rig, placed, cut, target, world),
        cut: next,
      };
    },
  };
}
