import { defineQuery, type Id, type Query, type World } from '@sequoia/sdk';

/** Generates the library of walks if any song of the show has one. It is a query so that the main entry keeps it. */
export const warmUp: Query<[], void> = defineQuery('performers.warmUp');

/** Late enough not to hold up a window's first pictures. */
const DELAY_MS = 1500;

/** Has the library made soon after a show is opened, and not on air as a later song is cued. Returns how to cancel that. */
export function warmUpSoon(performer: Id, world: World): () => void {
  const timer = setTimeout(() => world.ask(performer, warmUp), DELAY_MS);
  return () => clearTimeout(timer);
}
