import type { BodyPart, World } from '@sequoia/sdk';
import { framedHeight, ownShapeOf } from '../avatar/own-shape';
import { BONE } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import type { PerformerView } from '../model';
import { BODY, FIGURE_HEIGHT } from '../motion/skeleton';
import { bodyOf } from './performer-body';

/** A shot of the head holds the shoulders too, so a head that is large for its body counts for half. */
export function performerSize({ data, state }: PerformerView, world: World, part: BodyPart): number {
  const own = ownShapeOf(data, world);
  if (own) return (framedHeight(own, part) / FIGURE_HEIGHT) * state.scale[1];
  const { height, rest } = bodyOf(data, world);
  const whole = height / FIGURE_HEIGHT;
  const head = (height - of(rest, BONE.head).y) / (FIGURE_HEIGHT - BODY.neck);
  return (part === 'head' && head > 0 ? Math.sqrt(whole * head) : whole) * state.scale[1];
}
