import { type OnAir, seconds, type Ticks, ticks, type World } from '@sequoia/sdk';
import type { RigTypes, RigView } from './handles';
import type { Live } from './model';

const REMEMBERED = 3;
/** A clock that is further than this behind a cut has been restarted with the machine. */
const LONGEST_AGO = seconds(5);

/** How long ago program last changed at a stroke, by hand or in the take. */
export function sinceLastCut({ shots }: RigTypes, rig: RigView, world: World): Ticks | undefined {
  const byHand = rig.live.replaced.findLast(
    ({ pass, clock }) => pass === world.pass && clock - world.clock < seconds(0.1),
  );
  const ages = byHand ? [Math.max(0, world.clock - byHand.clock)] : [];
  const index = rig.sections(shots);
  const cut = rig.state.source === 'override' ? undefined : index.sections[index.lastStarted(world.time)];
  if (cut && cut.end <= world.time) ages.push(world.time - cut.end);
  else if (cut && cut.start > 0 && !cut.dissolve) ages.push(world.time - cut.start);
  return ages.length > 0 ? ticks(Math.min(...ages)) : undefined;
}

/** Notes what is on program as the operator cuts from it. In a pass, the take does that. */
export function withReplaced(types: RigTypes, rig: RigView, world: World): Live['replaced'] {
  if (rig.take?.recording) return [];
  const { clock, pass } = world;
  const age = sinceLastCut(types, rig, world);
  const left = { clock, pass, picture: rig.state.picture, ...(age !== undefined && { age }) };
  return [...rig.live.replaced, left].slice(-REMEMBERED);
}

export function replacedAt({ live }: RigView, world: World): OnAir | undefined {
  const next = live.replaced.find(({ clock, pass }) => pass === world.pass && clock > world.clock);
  const ahead = (next?.clock ?? Infinity) - world.clock;
  if (!next || ahead > LONGEST_AGO) return undefined;
  const age = (next.age ?? -1) - ahead;
  return { picture: next.picture, age: age < 0 ? undefined : ticks(age) };
}
