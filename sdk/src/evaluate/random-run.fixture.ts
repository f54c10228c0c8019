import fc from 'fast-check';
import { binding, registryOf, section, showOf, spyTemplate, stage, take, track } from './stage.fixture';

/** Times lie on a small grid, so that edges often meet. The grid is then moved or stretched past 2^32. */
const GRID = 24;
const scales = fc.constantFrom([0, 1], [0, 4004], [2 ** 32 - GRID / 2, 1], [2 ** 40, 2 ** 29]);
const often = (arbitrary) => fc.oneof(fc.constant(0), fc.constant(0), arbitrary);
const few = (arbitrary, maxLength, minLength = 0) =>
  fc.array(arbitrary, { minLength, maxLength, size: 'max' });
const pick = fc.nat(59);

const shape = fc.record({
  start: fc.nat(GRID),
  length: fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: GRID })),
  easeIn: often(fc.nat(6)),
  easeOut: often(fc.nat(6)),
  dissolve: often(fc.nat(6)),
  level: fc.nat(100),
  abuts: fc.boolean(),
  name: fc.nat(9),
});
const trackShape = fc.record({
  sections: few(shape, 7),
  maxEvalCount: fc.constantFrom(undefined, undefined, 1, 3),
  oneShot: fc.boolean(),
});
const bindingShape = fc.record({
  tracks: few(trackShape, 2),
  takes: few(trackShape, 2),
  group: fc.constantFrom(undefined, 'g0', 'g1'),
});

const moves = {
  play: fc.record({ by: fc.nat(3) }),
  playFar: fc.record({ by: fc.nat(GRID) }),
  reverse: fc.record({ by: fc.nat(GRID / 2) }),
  scrub: fc.record({ to: fc.nat(GRID + 6) }),
  seek: fc.record({ to: fc.nat(GRID) }),
  stop: fc.constant({}),
};
const edits = {
  mute: ({ track }) => Object.assign(track ?? {}, { muted: !track?.muted }),
  solo: ({ track }) => Object.assign(track ?? {}, { solo: !track?.solo }),
  muteGroup: ({ group }) => Object.assign(group, { muted: !group.muted }),
  soloGroup: ({ group }) => Object.assign(group, { solo: !group.solo }),
  regroup: ({ binding, group }) => Object.assign(binding, { group: binding.group ? undefined : group.id }),
  switchTake: ({ binding, n }) => Object.assign(binding, { activeTake: binding.takes[n % 3]?.id ?? null }),
  dropTrack: ({ binding }) => binding.tracks.shift(),
  add: ({ track, fresh }) => track && Object.assign(track.sections, { [fresh.id]: fresh }),
  remove: ({ track, old }) => old && delete track.sections[old.id],
  move: ({ old, fresh }) => old && Object.assign(old, { start: fresh.start, end: fresh.end }),
  postpone: ({ track, fresh }) => {
    const by = fresh.end - fresh.start;
    for (const one of Object.values(track?.sections ?? {}))
      Object.assign(one, { start: one.start + by, end: one.end + by });
  },
  relevel: ({ old, fresh }) => old && Object.assign(old.data, fresh.data),
  copyUnchanged: ({ old }) => old && Object.assign(old, { data: { ...old.data } }),
};
const move = (kind, weight) => ({ weight, arbitrary: moves[kind].map((args) => ({ kind, ...args })) });
const operation = fc.oneof(
  ...Object.keys(moves).map((kind) => move(kind, kind === 'play' ? 10 : kind === 'stop' ? 1 : 2)),
  {
    weight: 8,
    arbitrary: fc.record({ kind: fc.constantFrom(...Object.keys(edits)), m: pick, n: pick, shape }),
  },
);

export const runs = fc.record({
  scale: scales,
  bindings: few(bindingShape, 3, 1),
  operations: few(operation, 40, 10),
});

/** Builds a run's show. Each track has a type of its own, so that a template's calls can be told apart. */
export function build({ scale: [origin, unit], bindings }) {
  const types = {};
  let count = 0;
  const time = (n) => origin + n * unit;
  const sectionOf = ({ start, length, easeIn, easeOut, dissolve, level, name }, at = time(start)) => {
    const fades = { easeIn: easeIn * unit, easeOut: easeOut * unit, dissolve: dissolve * unit };
    return section(`s${name}-${count++}`, at, at + length * unit, { level, ...fades });
  };
  const trackOf = ({ sections, ...options }) => {
    const id = `t${count++}`;
    types[id] = options;
    const made = [];
    for (const one of sections) made.push(sectionOf(one, one.abuts ? made.at(-1)?.end : undefined));
    return track(id, made, { type: id });
  };
  const bound = bindings.map((one, i) => {
    const takes = one.takes.map((shape) => take(`k${count++}`, [trackOf(shape)]));
    return binding(`o${i}`, one.tracks.map(trackOf), {
      takes,
      activeTake: takes[0]?.id ?? null,
      group: one.group,
    });
  });
  const groups = ['g0', 'g1'].map((id) => ({ id, name: id }));
  const show = showOf(bound, { idle: 7, groups, length: time(1000) });
  const registry = (report = () => {}) => {
    const spied = Object.entries(types).map(([id, options]) => [
      id,
      { ...options, createTemplate: spyTemplate((name, ...args) => report({ track: id, name, args })) },
    ]);
    return registryOf(Object.fromEntries(spied));
  };
  return { show, types, time, sectionOf, registry };
}

/** Performs a run, and yields each step and stop with what the composer did in it. It ends by unloading. */
export function* perform(run) {
  const { show, types, time, sectionOf, registry } = build(run);
  const [calls, events, shots] = [[], [], []];
  const options = { onLifecycle: (event) => events.push(event), onOneShot: (shot) => shots.push(shot) };
  const { composer, edit } = stage(
    show,
    registry((call) => calls.push(call)),
    options,
  );
  const seen = () => ({
    composer,
    types,
    calls: calls.splice(0),
    events: events.splice(0),
    shots: shots.splice(0),
  });
  let at = 0;
  for (const { kind, ...args } of run.operations) {
    if (kind in edits) {
      const { m, n, shape } = args;
      edit(({ bindings, groups }) => {
        const binding = bindings[m % bindings.length];
        const tracks = [...binding.tracks, ...binding.takes.flatMap((one) => one.tracks)];
        const track = tracks[n % tracks.length];
        const sections = Object.values(track?.sections ?? {});
        const old = sections[shape.level % sections.length];
        edits[kind]({ binding, track, old, n, group: groups[n % 2], fresh: sectionOf(shape) });
      });
    } else if (kind === 'stop') {
      const { song, time } = composer;
      composer.stop();
      yield { ...seen(), song, from: time, to: time, stopped: true };
    } else {
      const from = time(at);
      at = args.to ?? Math.max(0, kind === 'reverse' ? at - args.by : at + args.by);
      const type = { scrub: 'Scrub', seek: 'Jump' }[kind] ?? 'Play';
      composer.evaluate(from, time(at), type);
      yield { ...seen(), song: composer.song, from, to: time(at), type };
    }
  }
  const { song, time: end } = composer;
  composer.unload();
  yield { ...seen(), song, from: end, to: end, stopped: true };
}
