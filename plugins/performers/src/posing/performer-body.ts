import type { World } from '@sequoia/sdk';
import { FIGURE_BODY } from '../figure/figure-body';
import { type Body, scaledTo } from '../humanoid/body';
import type { Performer } from '../model';

const figures = new WeakMap<Performer, Body>();

/** A performer's proportions at their height: the model's, or the figure's while that stands in. */
export function bodyOf(performer: Performer, _world: World): Body {
  const body = figures.get(performer) ?? scaledTo(FIGURE_BODY, performer.height);
  figures.set(performer, body);
  return body;
}
