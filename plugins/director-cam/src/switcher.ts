import {
  type CutDetails,
  type Feed,
  type Id,
  type Section,
  type Switcher,
  sectionIndex,
  type Ticks,
  ticks,
  type World,
} from '@sequoia/sdk';
import { asRunSections } from './as-run';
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
  type Shot,
  slotKey,
  type Target,
} from './model';
import { standbyPicture } from './program';
import { sourceName, sourceOf } from './sources/source-of';
import { aired, seenFor } from './stand-ins/stand-ins';

const noCamera = (world: World): Feed => ({ picture: [], slot: null, caption: world.t('No camera') });

const idOf = ({ shot, slot }: Camera): Id | undefined => (slot === null ? undefined : shot.id);

function dissolveLeft(layers: readonly Layer[]): Ticks | undefined {
  const incoming = layers.at(-1);
  if (!incoming || layers.length < 2) return undefined;
  const left = (incoming.dissolve ?? 0) - incoming.age;
  return left > 0 ? ticks(left) : undefined;
}

const label = ({ shot, slot }: Camera, world: World): string =>
  `${slot ? `${slotKey(slot)} ` : ''}${shownName(shot, world)}`;

function whatItShows(rig: RigView, shot: Shot, cut: Cut, target: Target, world: World): string {
  const source = sourceOf(rig, shot, world.song.id);
  if (source) return sourceName(source, world);
  const [first, second] = framed(rig.data, shot, target, world);
  const alone = first === undefined ? undefined : world.object(first)?.name;
  const who = second ? world.t('Group') : (alone ?? world.t('Stage'));
  const lens = shot.subject === 'captured' && !cut.lens ? '' : `${Math.round(cut.lens ?? shot.lens)} mm · `;
  return lens + who;
}

/** `asked` is the cut as it was made, which may be to a camera that has a stand-in. */
function caption(rig: RigView, asked: Cut, target: Target, world: World): string {
  const own = cameraOf(rig.data, asked, world.song.id);
  const shown = aired(rig, asked, world);
  if (!own || !shown) return '';
  const name = label(shown.camera, world);
  const who = shown.cut === asked ? name : world.t('{0} for {1}', name, label(own, world));
  return `${who} · ${whatItShows(rig, shown.camera.shot, shown.cut, target, world)}`;
}

function cameraDetails(placed: Camera, world: World): NonNullable<CutDetails['standsInFor']> {
  const { shot, bank, slot } = placed;
  return { camera: shownName(shot, world), cameraId: idOf(placed) ?? null, bank, slot };
}

function nextCut({ shots }: RigTypes, rig: RigView, world: World): Section<Cut> | undefined {
  const index = rig.sections(shots);
  return index.sections[index.lastStarted(world.time) + 1];
}

export function targetAt({ targets }: RigTypes, rig: RigView, time: Ticks): Target {
  return rig.sections(targets).at(time)?.data ?? GROUP;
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
  const onAir = seenFor(rig, rig.state.layers.at(-1)?.shot ?? '');
  const placed = inBank((all.find(({ shot }) => seenFor(rig, shot.id) !== onAir) ?? all[0])?.shot.id);
  return placed && { placed };
}

export function createSwitcher(types: RigTypes): Switcher<Rig, RigState, Live, Cut> {
  return {
    binding: types.rig,
    track: types.shots,
    cameraField: 'shot',
    targetCommand: 'camera.setTarget',

    cameras: (rig) =>
      placedShots(rig.data).map(({ shot: { id, name, color }, bank, slot }) => {
        const standIn = seenFor(rig, id);
        return { id, name, color, bank, slot, ...(standIn !== id && { standIn }) };
      }),

    sources: (rig, { song }) =>
      placedShots(rig.data).flatMap(({ shot }) => sourceOf(rig, shot, song.id) ?? []),

    describe(cut, take, rig, world) {
      const placed = cameraOf(rig.data, cut.data, world.song.id);
      const track = take?.tracks.find((one) => one.type === types.targets.id);
      const { object, name } = (track && (sectionIndex(track).at(cut.start)?.data as Target)) ?? GROUP;
      const target = object ? (world.object(object)?.name ?? object) : name || null;
      const shown = aired(rig, cut.data, world);
      if (!placed || !shown) {
        const camera = world.t('Missing shot {0}', cut.data.shot);
        return { camera, cameraId: null, bank: null, slot: null, target, missing: true };
      }
      return {
        ...cameraDetails(shown.camera, world),
        target,
        ...(shown.cut !== cut.data && { standsInFor: cameraDetails(placed, world) }),
      };
    },

    program(rig, world) {
      const { layers, picture, source, target } = rig.state;
      const layer = layers.at(-1);
      const placed = layer && aired(rig, layer, world)?.camera;
      if (!layer || !placed) return noCamera(world);
      const cut = rig.sections(types.shots).at(world.time);
      const outgoing = layers.at(-2);
      const from = outgoing && aired(rig, outgoing, world)?.camera;
      const notices = { take: undefined, safe: 'Safe shot', override: rig.live.held ? 'Held' : 'Override' };
      const open = rig.live.held || rig.live.flight || rig.take?.recording;
      return {
        picture,
        age: sinceLastCut(types, rig, world),
        slot: placed.slot,
        cameraId: idOf(placed),
        dissolve: dissolveLeft(layers),
        fromCameraId: from && idOf(from),
        caption: caption(rig, layer, target, world),
        cut: source === 'take' ? cut : undefined,
        notice: rig.live.flight && placed.slot === null ? 'Flying' : notices[source],
        until: open ? undefined : (cut?.end ?? nextCut(types, rig, world)?.start),
      };
    },

    replaced: replacedAt,
    asRun: (rig, world) => asRunSections(types, rig, world),

    preview(rig, world) {
      const found = previewed(types, rig, world);
      const cut = found && (found.next?.data ?? plainCut(found.placed.shot.id));
      const shown = cut && aired(rig, cut, world);
      if (!shown) return noCamera(world);
      const { next } = found;
      const placed = shown.camera;
      const target = next ? targetAt(types, rig, next.start) : rig.state.target;
      return {
        // Framing poses the performers, and tally and captions ask at every step with no use for it.
        get picture() {
          return standbyPicture(rig, placed.shot, world, shown.cut, target);
        },
        slot: placed.slot,
        cameraId: idOf(placed),
        caption: caption(rig, cut, target, world),
        cut: next,
      };
    },
  };
}
