import type { Part, Side } from './bone-name';
import type { Limb, Limbs, Skeleton } from './skeleton';

interface Scheme {
  end: Part;
  lower: Part[];
  /** The surest first. */
  upper: Part[];
  root: Part[];
}

const ARM: Scheme = {
  end: 'hand',
  lower: ['lowerArm'],
  upper: ['upperArm', 'shoulder'],
  root: ['collar', 'shoulder'],
};
const LEG: Scheme = { end: 'foot', lower: ['lowerLeg', 'leg'], upper: ['upperLeg', 'leg', 'hips'], root: [] };

/** The limb along a line of bones. Of several in a row with one name, such as Rigify's segments, the first is the joint. */
function limbAlong(skeleton: Skeleton, line: number[], scheme: Scheme): Limb {
  let left = line;
  const take = (parts: Part[], skip = 0): number | undefined => {
    for (const part of parts) {
      const found = left.filter((node) => skeleton.name(node).part === part);
      // CMU's `LHipJoint` lies above its `LeftHip`, in the middle of the pelvis.
      const node = part === 'hips' ? found.at(-1) : found[Math.min(skip, found.length - 1)];
      if (node === undefined) continue;
      left = left.slice(0, left.indexOf(node));
      return node;
    }
    return undefined;
  };
  const end = take([scheme.end]);
  // `Leg1` and `Leg2` are the thigh and the shin.
  const numbered = !left.some((node) => /^(?:upper|lower)Leg$/.test(skeleton.name(node).part ?? ''));
  const lower = take(scheme.lower, scheme === LEG && numbered ? 1 : 0);
  const upper = take(scheme.upper);
  return { end, lower, upper, root: take(scheme.root) };
}

function namedLimb(skeleton: Skeleton, side: Side, scheme: Scheme): Limb {
  const parts = [scheme.end, ...scheme.lower, ...scheme.upper];
  const isOwn = (node: number): boolean => skeleton.isBone(node) && skeleton.name(node).side === side;
  let best: Limb = {};
  let bestScore = 0;
  for (const node of skeleton.order) {
    const { part } = skeleton.name(node);
    if (!part || !parts.includes(part) || !isOwn(node)) continue;
    const limb = limbAlong(skeleton, skeleton.path(node).filter(isOwn), scheme);
    let score = 0;
    // Of several whole limbs, the one that moves the skin, such as that of MMD's D bones.
    for (const joint of [limb.upper, limb.lower, limb.end])
      if (joint !== undefined)
        score += 10 + Number(skeleton.nodes[joint]?.joint) + Number(/ d$/.test(skeleton.name(joint).words));
    // And then the one whose end has the plainest name: Unreal's `hand`, and not its `wrist_inner`.
    if (limb.end !== undefined) score += 1 / (1 + skeleton.name(limb.end).words.split(' ').length);
    if (score > bestScore) [best, bestScore] = [limb, score];
  }
  if (scheme === LEG && best.end !== undefined)
    best.toes = skeleton.under(best.end).find((node) => isOwn(node) && skeleton.name(node).part === 'toes');
  return best;
}

/** As much of the limbs as their names tell. */
export function namedLimbs(skeleton: Skeleton): Limbs {
  return {
    arms: [namedLimb(skeleton, 'left', ARM), namedLimb(skeleton, 'right', ARM)],
    legs: [namedLimb(skeleton, 'left', LEG), namedLimb(skeleton, 'right', LEG)],
  };
}
