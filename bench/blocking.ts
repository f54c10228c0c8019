import { type Gait, type Gauged, gauge, loopedWalks } from '../plugins/performers/src/blocking/gauge.fixture';
import { defaultLibrary } from '../plugins/performers/src/blocking/library/library-of';
import { SolvedWalk } from '../plugins/performers/src/blocking/matching/solved-walk';
import { type Route, routeOf } from '../plugins/performers/src/blocking/route/route';
import { FIGURE_BODY } from '../plugins/performers/src/figure/figure-body';
import { type Figure, figure } from './figure';

const routeThrough = (seconds: number, spots: readonly (readonly [number, number])[]): Route =>
  routeOf({
    from: { x: 0, z: 0, yaw: 0 },
    points: spots.map(([x, z]) => ({ x, z, by: null, wait: 0 })),
    facing: null,
    seconds,
  });

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** A figure of eight, 8 m by 4, which sets off the way that the performer faces so that a loop has no turn on the spot to make. */
const eight = (laps: number): [number, number][] =>
  Array.from({ length: 12 * laps }, (_, i) => {
    const angle = ((i + 1) * Math.PI) / 6;
    const [along, across] = [4 * Math.sin(angle), 2 * Math.sin(2 * angle)];
    return [(along - across) / Math.SQRT2, (along + across) / Math.SQRT2];
  });

export function measureBlocking(): Figure[] {
  const library = timed(defaultLibrary);
  // An amble, a walk and a brisk walk.
  const routes = [40, 24, 17].map((seconds) => routeThrough(seconds, eight(1)));
  const measure = (gait: Gait, route: Route): Gauged => gauge(gait, route, FIGURE_BODY, 1);
  const matched = (lockFeet: boolean): Gauged[] =>
    routes.map((route) => {
      const walk = new SolvedWalk(route, defaultLibrary(), 1, { lockFeet });
      return measure((seconds, into) => walk.frameAt(seconds, into), route);
    });
  const looped = routes.map((route) =>
    loopedWalks(route, 1)
      .map((gait) => measure(gait, route))
      .reduce((best, one) => (one.slide < best.slide ? one : best)),
  );
  const metres = routes.reduce((sum, { path }) => sum + path.metres, 0);
  const slide = (all: readonly Gauged[]): number =>
    (100 * all.reduce((sum, one) => sum + one.slide, 0)) / metres;
  const locked = matched(true);
  const solve = (): void => new SolvedWalk(routeThrough(120, eight(5)), defaultLibrary(), 1).solve(Infinity);
  return [
    figure('walk-slide', slide(locked), 'cm/m', Number(slide(looped).toFixed(2))),
    figure('walk-slide-unlocked', slide(matched(false)), 'cm/m'),
    figure('walk-slide-looped', slide(looped), 'cm/m'),
    figure('walk-path-error', 100 * Math.max(...locked.map(({ stray }) => stray)), 'cm', 20),
    figure('walk-solve-120s', Math.min(...[1, 2, 3, 4, 5].map(() => timed(solve))), 'ms'),
    figure('walk-library', library, 'ms'),
  ];
}
