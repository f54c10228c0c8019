import { mediaName, type ObjectView, type Section, ticks, toSeconds, type World } from '@sequoia/sdk';
import type { Performer } from '../model';
import { MOST_ADDED, type Stock, stockOf } from './library/library-of';
import { tempoOf } from './matching/solved-walk';
import { LONGEST_WALK, type Walk } from './model';
import { demandsOf } from './route/demands';
import { routeOf } from './route/route';
import { findSection, type Scheduled, scheduleOf } from './schedule';
import { sizeOnStage } from './walk-layer';

/** What the correction of the root can add to the library's fastest clip. */
const STRETCH = 1.1;
/** Radians a second, and metres a second squared across the path: about what the tightest clips do. */
const [TURNING, SWERVE] = [4.5, 4];

export function walkOf({ id }: Section, object: ObjectView, world: World): Scheduled | undefined {
  const found = findSection(world, id);
  return found && scheduleOf(found.track, object.data as Performer).get(id);
}

function libraryProblem({ left }: Stock, world: World): string | undefined {
  if (!left) return undefined;
  const name = mediaName(world.show, left.file) ?? left.file;
  if (left.why === 'long')
    return world.t('{0} is left out: walking clips may last {1} s in all', name, MOST_ADDED);
  if (left.why === 'still') return world.t('{0} is left out: it has no clip that travels forwards', name);
  return world.t('{0} is left out: {1}', name, world.t(left.why.fault));
}

export function walkProblem(section: Section<Walk>, object: ObjectView, world: World): string | undefined {
  const walk = walkOf(section, object, world);
  if (!walk) return undefined;
  if (toSeconds(ticks(walk.end - walk.start)) > LONGEST_WALK)
    return world.t('A walk may last {0} s at most, and this one arrives then', LONGEST_WALK);
  if (walk.before && walk.before.end > walk.start)
    return world.t('It starts before the last walk has arrived');
  const route = routeOf(walk.plan);
  if (route.late !== undefined)
    return world.t('The times leave none for reaching point {0}, or for going on from it', route.late + 1);

  const performer = object.data as Performer;
  const stock = stockOf(performer.walkFiles, world);
  const size = sizeOnStage(performer, world);
  const top = stock.library.topSpeed * STRETCH * size * tempoOf(size);
  const { speed, turning, swerve } = demandsOf(route);
  if (speed.value > top)
    return world.t(
      'Too fast: it needs {0} m/s, and the library goes up to {1}',
      speed.value.toFixed(1),
      top.toFixed(1),
    );
  const tight =
    swerve.value > SWERVE ? swerve : turning.value > TURNING * tempoOf(size) ? turning : undefined;
  if (tight)
    return world.t(
      'Too tight a turn after {0} s: it needs {1}° a second at {2} m/s',
      tight.seconds.toFixed(1),
      tight.degrees.toFixed(0),
      tight.speed.toFixed(1),
    );
  return libraryProblem(stock, world);
}
