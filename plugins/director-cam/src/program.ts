import { type Picture, type SectionIndex, seconds, toSeconds, type World } from '@sequoia/sdk';
import { cameraOf } from './cameras';
import { flightOnAir, withFlight } from './flight/live-flight';
import { PAN, panned, type WeightedTarget } from './follow';
import { frame } from './framing';
import type { RigTypes, RigView } from './handles';
import { GROUP, type Layer, type Live, type Moment, plainCut, type Shot, safeShot } from './model';
import { sourceOf } from './sources/source-of';
import { aired } from './stand-ins/stand-ins';

function noCutBetween(index: SectionIndex, a: number, b: number): boolean {
  return index.lastStarted(a) === index.lastStarted(b) && index.at(a) === index.at(b);
}

/**
 * Whether something the operator did by hand still overrules the take. It lasts until the next cut on
 * any of `tracks`, or a seek, unless it is held. In a pre-roll it lasts until the pass begins.
 */
function inForce(at: Moment, rig: RigView, world: World, tracks: readonly SectionIndex[]): boolean {
  const recording = rig.take?.recording;
  if (recording) return at.pass === world.pass && world.time < recording.from;
  return (
    rig.live.held ||
    (at.pass === world.pass && tracks.every((index) => noCutBetween(index, at.time, world.time)))
  );
}

/** The live state, less the overrides that have ended. */
export function standing(types: RigTypes, rig: RigView, world: World): Live {
  const { shots, targets } = types;
  const { shot, target } = rig.live;
  const cuts = rig.sections(shots);
  return {
    ...rig.live,
    shot: shot && inForce(shot.at, rig, world, [cuts]) ? shot : null,
    target: target && inForce(target.at, rig, world, [cuts, rig.sections(targets)]) ? target : null,
    flight: flightOnAir(types, rig, world),
  };
}

/** How long ago something was done by hand. A clock that is far behind it has been restarted with the machine. */
function since(at: Moment, world: World): number {
  const age = world.clock - at.clock;
  return age < -seconds(1) ? seconds(3600) : Math.max(0, age);
}

/** An override runs on the host's clock, so its move goes on while the transport is stopped. */
function overrideLayers(
  { at, cut, elapsed, from, seconds: own }: NonNullable<Live['shot']>,
  rig: RigView,
  world: World,
): Layer[] {
  const age = since(at, world);
  const dissolve = seconds(own ?? rig.data.dissolveSeconds);
  const weight = from ? Math.min(1, age / dissolve) : 1;
  const incoming = { ...cut, elapsed: elapsed + age, age, weight };
  if (!from || weight === 1) return [incoming];
  return [
    { ...from.cut, elapsed: from.elapsed + age, age: from.elapsed + age, weight: 1 - weight },
    { ...incoming, dissolve },
  ];
}

/** Who a camera is on. It pans to a target that changed while it was on, and is already on an earlier one. */
function followed(types: RigTypes, rig: RigView, live: Live, layer: Layer, world: World): WeightedTarget[] {
  if (live.target) {
    const age = since(live.target.at, world);
    const done = age >= layer.age ? 1 : panned(age);
    return [
      { target: live.target.from, weight: 1 - done },
      { target: live.target.to, weight: done },
    ];
  }
  const cameOn = world.time - Math.max(layer.age, layer.elapsed);
  const done = (change: number): number => (change <= cameOn ? 1 : panned(world.time - change));
  const recent = rig
    .sections(types.targets)
    .between(world.time - PAN, world.time + 1)
    .map(({ data, start, end }) => ({ target: data, weight: done(start) - done(end) }));
  return [...recent, { target: GROUP, weight: 1 - recent.reduce((sum, { weight }) => sum + weight, 0) }];
}

function realPart(rig: RigView, shot: Shot, world: World): Pick<Picture[number], 'source'> {
  const source = sourceOf(rig, shot, world.song.id);
  return source ? { source } : {};
}

/** Folds the operator's overrides and the safe shot into what the tracks wrote, and places the cameras. */
export function resolveProgram(types: RigTypes, rig: RigView, world: World): void {
  const { state, data } = rig;
  const live = standing(types, rig, world);
  const cut = live.shot ? overrideLayers(live.shot, rig, world) : state.layers;
  const wanted = live.flight ? withFlight(cut, live.flight, world) : cut;
  const layers = wanted.filter((layer) => cameraOf(data, layer, world.song.id));
  state.source = layers.length === 0 ? 'safe' : live.shot || live.flight ? 'override' : 'take';
  const uncovered = 1 - layers.reduce((sum, { weight }) => sum + weight, 0);
  const safe = safeShot(data);
  if (safe && uncovered > 1e-9)
    layers.unshift({ ...plainCut(safe.shot.id), elapsed: 0, age: PAN, weight: uncovered });
  state.layers = layers;
  if (live.target) state.target = live.target.to;
  state.picture = layers.flatMap((layer) => {
    const shown = aired(rig, layer, world);
    if (!shown) return [];
    const { shot } = shown.camera;
    const targets = followed(types, rig, live, layer, world);
    const { camera } = frame(data, shot, shown.cut, targets, toSeconds(layer.elapsed), world);
    return { camera, weight: layer.weight, ...realPart(rig, shot, world) };
  });
}

/** What a cut to this shot would open on. */
export function standbyPicture(
  rig: RigView,
  shot: Shot,
  world: World,
  cut = plainCut(shot.id),
  target = rig.state.target,
): Picture {
  const { camera } = frame(rig.data, shot, cut, [{ target, weight: 1 }], 0, world);
  return [{ camera, weight: 1, ...realPart(rig, shot, world) }];
}
