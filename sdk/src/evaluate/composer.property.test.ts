import { ok, deepStrictEqual as same } from 'node:assert';
import fc from 'fast-check';
import { describe, it } from 'vitest';
import { build, perform, runs } from './random-run.fixture';
import { activeAt, blend, contains, modeOf, spans, walk, weightsAt } from './reference.fixture';
import { spell, stage } from './stage.fixture';

const always = (check) => fc.assert(fc.property(runs, check), { seed: 2401, numRuns: 250 });
const near = (actual, expected) => ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);

/** Each step with the tracks that can evaluate in it; `first` if one couldn't in the step before. */
function* steps(run) {
  let before = [];
  for (const step of perform(run)) {
    const tracks = (step.stopped ? [] : walk(step.song))
      .filter(({ audible }) => audible)
      .map((one) => ({
        ...one,
        first: !before.includes(one.track.id),
        active: activeAt(one.track, step.to, step.types[one.track.id].maxEvalCount),
      }));
    before = tracks.map(({ track }) => track.id);
    yield { ...step, tracks };
  }
}

const named = (calls, name) => calls.filter((call) => call.name === name);

describe('over random shows, moves and edits, the composer', () => {
  it('gives each section that a step touches its mode', () =>
    always((run) => {
      for (const { composer, tracks, from, to } of steps(run)) {
        const expected = tracks.flatMap(({ track, first }) =>
          spans(track).map((span) => [span.id, modeOf(span, from, to, first)]),
        );
        const actual = composer.getEvalSections().map(({ section, mode }) => [section.id, mode]);
        same(
          actual,
          expected.filter(([, mode]) => mode),
        );
      }
    }));

  it('hands templates the active sections, and blends them by their weights', () =>
    always((run) => {
      const sources = {};
      for (const { composer, song, tracks, calls, from, to, stopped } of steps(run)) {
        if (stopped) continue;
        for (const { track, args } of named(calls, 'setTemplateSource')) sources[track] = args[0];
        const levels = Object.fromEntries(song.bindings.map(({ object }) => [object, 7]));
        for (const { track, binding, active, first } of tracks) {
          const source = sources[track.id];
          same(
            source.map(({ id, mode, elapsed }) => [id, mode, elapsed]),
            active.map((span) => [span.id, modeOf(span, from, to, first), to - span.start]),
          );
          // The rules fix the weights of two sections. Of three, they fix only the bounds.
          const weights = active.length > 2 ? source.map(({ weight }) => weight) : weightsAt(active, to);
          for (const [i, weight] of weights.entries()) near(source[i].weight, weight);
          ok(weights.every((weight) => weight >= 0) && weights.reduce((a, b) => a + b, 0) < 1 + 1e-9);
          levels[binding.object] = blend(levels[binding.object], active, weights);
        }
        for (const [id, level] of Object.entries(levels)) near(composer.object(id).state.level, level);
      }
    }));

  it('reaches the same state by any route, and in `stateAt`', () =>
    always((run) => {
      const { registry, time } = build(run);
      const types = registry();
      for (const { composer, song, to, stopped } of steps(run)) {
        if (stopped) continue;
        const fresh = stage(composer.show, types);
        fresh.go(to, 'Jump');
        for (const { object } of song.bindings)
          same(composer.object(object).state.level, fresh.level(object));
        fresh.go(time(9), 'Jump');
        for (const { object } of song.bindings) {
          same(composer.object(object).stateAt(time(9)).level, fresh.level(object));
        }
      }
    }));

  it('sets a template’s source if, and only if, something changed', () =>
    always((run) => {
      const last = {};
      for (const { tracks, calls, type } of steps(run)) {
        const changed = tracks.filter(({ track, active, first }) => {
          const before = last[track.id];
          last[track.id] = JSON.stringify([type, active.map((span) => track.sections[span.id])]);
          return first || before !== last[track.id];
        });
        same(
          named(calls, 'setTemplateSource').map(({ track, args }) => [track, args[1]]),
          changed.map(({ track }) => [track.id, type]),
        );
      }
    }));

  it('initialises a template once, when its track first evaluates, before any other call', () =>
    always((run) => {
      const used = new Set();
      for (const { tracks, calls } of steps(run)) {
        const fresh = tracks.map(({ track }) => track.id).filter((id) => !used.has(id));
        same(
          named(calls, 'initTemplate').map(({ track }) => track),
          fresh,
        );
        for (const id of fresh) {
          same(calls.find(({ track }) => track === id).name, 'initTemplate');
          used.add(id);
        }
      }
    }));

  it('fires each one-shot once a pass, in time order, and reports it missed if silenced', () =>
    always((run) => {
      let pass = null;
      for (const { song, types, shots, from, to, type, stopped } of steps(run)) {
        const expected = [];
        if (!stopped && (type !== 'Play' || to < from)) pass = { reached: to - 1, fired: new Set() };
        else if (to > from) {
          pass ??= { reached: from - 1, fired: new Set() };
          for (const { track, audible } of walk(song).filter((one) => types[one.track.id].oneShot)) {
            for (const { id, start } of spans(track)) {
              if (start <= pass.reached || start > to || pass.fired.has(id)) continue;
              pass.fired.add(id);
              expected.push([start, id, !audible]);
            }
          }
          pass.reached = to;
        }
        const actual = shots.map(({ section, missed }) => [section.start, section.id, missed]);
        same(
          actual,
          expected.sort((a, b) => a[0] - b[0]),
        );
      }
    }));

  it('enters what contains the time, exits what no longer does, and under Play does both to what it passes', () =>
    always((run) => {
      let entered = new Set();
      for (const { tracks, events, calls, from, to, type } of steps(run)) {
        const now = new Set();
        const passed = [];
        for (const { track, group } of tracks) {
          now.add(track.id);
          if (group) now.add(group.id);
          for (const span of spans(track)) {
            if (contains(span, to)) now.add(span.id);
            const over = type === 'Play' && modeOf(span, from, to) === 'EEM_JumpOver';
            if (over && !entered.has(span.id)) passed.push(span.id);
          }
        }
        const enters = [...now, ...passed].filter((id) => !entered.has(id)).map((id) => `enter ${id}`);
        const exits = [...entered, ...passed].filter((id) => !now.has(id)).map((id) => `exit ${id}`);
        same(events.map(spell).sort(), [...enters, ...exits].sort());
        const hooks = calls
          .filter(({ name }) => /^on(Enter|Exit)/.test(name))
          .map(
            ({ name, track, args }) => `${name.includes('Enter') ? 'enter' : 'exit'} ${args[0]?.id ?? track}`,
          );
        same(hooks, events.filter(({ level }) => level !== 'group').map(spell));
        entered = now;
      }
    }));

  it('nests enters and exits, in time order, with exits first at one instant', () =>
    always((run) => {
      const parents = new Map();
      const depth = ({ level }) => ['group', 'track', 'section'].indexOf(level);
      for (const { tracks, events, from, to } of steps(run)) {
        for (const [i, event] of events.entries()) {
          const { id } = event[event.level];
          const owner = tracks.find(({ track }) => track.id === event.track?.id);
          if (event.action === 'enter') {
            const parent = event.level === 'section' ? event.track.id : owner?.group?.id;
            ok(!parents.has(id) && (!parent || parents.has(parent)), `${spell(event)} too soon`);
            parents.set(id, event.level === 'section' ? parent : null);
          } else ok(parents.delete(id) && ![...parents.values()].includes(id), `${spell(event)} too soon`);

          const span = owner && spans(owner.track).find((one) => one.id === id);
          const arrives = event.action === 'enter';
          const crossed = span && (arrives ? !contains(span, from) : contains(span, from));
          if (crossed) same(event.time, arrives === to > from ? span.start : span.until);
          else if (arrives) same(event.time, from);

          const before = events[i - 1];
          if (!before) continue;
          ok(to < from ? event.time <= before.time : event.time >= before.time, 'out of time order');
          if (before.time !== event.time) continue;
          if (before.action !== event.action) same(before.action, 'exit');
          else
            ok(arrives ? depth(before) <= depth(event) : depth(before) >= depth(event), 'out of level order');
        }
      }
      same([...parents.keys()], []);
    }));

  it('mirrors in reverse the events of playing forward', () =>
    always((run) => {
      const { show, registry, time } = build(run);
      const events = [];
      const { composer, go } = stage(show, registry(), { onLifecycle: (event) => events.push(event) });
      composer.evaluate(time(3), time(3), 'Jump');
      events.length = 0;
      go(time(20));
      const forward = events.splice(0);
      go(time(3));
      const mirrored = forward.map((one) => ({ ...one, action: one.action === 'enter' ? 'exit' : 'enter' }));
      same(events, mirrored.reverse());
    }));
});
