import type { Vec3 } from '@sequoia/sdk';
import { FIXTURES } from './fixtures';
import { DECK, PIT, TRUSS, WALL, WING } from './layout';
import type { Finish, Scenery } from './scenery';

const STEEL: Finish = [0.14, 0.16, 0.17, 0];
const CASE: Finish = [0.04, 0.04, 0.07, 0];
const MAIN_NEON: Finish = [1, 0, 0.22, 1];
const SECOND_NEON: Finish = [0, 1, 0.22, 1];

/** Two chords `depth` apart, and a zigzag between them. */
function addTruss(set: Scenery, from: Vec3, to: Vec3, depth: Vec3, bays: number): void {
  const point = (t: number, chord: number): Vec3 => {
    const axis = (i: 0 | 1 | 2): number => from[i] + (to[i] - from[i]) * t + depth[i] * chord;
    return [axis(0), axis(1), axis(2)];
  };
  for (const chord of [0, 1]) set.rod(point(0, chord), point(1, chord), 0.05, STEEL);
  for (let bay = 0; bay < bays; bay++)
    set.rod(point(bay / bays, bay % 2), point((bay + 1) / bays, 1 - (bay % 2)), 0.028, STEEL);
}

/** A row of lamps across the stage. */
function addStrip(
  set: Scenery,
  halfWidth: number,
  y: number,
  z: number,
  halfHeight: number,
  finish: Finish,
): void {
  const count = Math.round(halfWidth * 3);
  const pitch = (halfWidth * 2) / count;
  for (let i = 0; i < count; i++)
    set.plate([(i + 0.5) * pitch - halfWidth, y, z + 0.02], pitch * 0.44, halfHeight, finish);
}

function addSide(set: Scenery, side: 1 | -1): void {
  const box = (inner: number, outer: number, y0: number, y1: number, z0: number, z1: number): void =>
    set.box([side > 0 ? inner : -outer, y0, z0], [side > 0 ? outer : -inner, y1, z1], CASE);
  const edge = side * DECK.halfWidth;
  addTruss(set, [edge, 0, TRUSS.z], [edge, TRUSS.height, TRUSS.z], [side * 0.45, 0, 0], 12);
  addTruss(set, [edge, TRUSS.height, TRUSS.z], [side * WING.x, TRUSS.height - 1.2, WING.z], [0, 0.45, 0], 10);
  addTruss(
    set,
    [edge, TRUSS.height - 0.1, TRUSS.z],
    [edge, TRUSS.height - 0.1, DECK.front],
    [0, 0.45, 0],
    12,
  );
  set.rod([edge, 0, DECK.back], [edge, 0, DECK.front], 0.035, MAIN_NEON);
  box(DECK.halfWidth, WING.x + 0.3, PIT, -0.02, DECK.back, WING.z + 0.4);
  set.rod([edge, -0.02, WING.z + 0.4], [side * (WING.x + 0.3), -0.02, WING.z + 0.4], 0.035, SECOND_NEON);
  for (let cabinet = 0; cabinet < 5; cabinet++) {
    const top = 5.7 - cabinet * 0.36;
    const z = -2 - cabinet * cabinet * 0.015;
    box(6.6, 7.4, top - 0.32, top, z - 0.5, z);
  }
  set.rod([edge, 5.7, -2.25], [edge, TRUSS.height, TRUSS.z], 0.03, STEEL);
}

/** The deck's body, the steps at its back, the truss, the loudspeakers and the fixtures' housings. */
export function addStructure(set: Scenery): void {
  const { halfWidth, back, front } = DECK;
  const foot: Finish = [0.02, 0.02, 0.02, 0];
  const lip: Finish = [0.2, 0.06, 0.04, 0];
  const outline = [
    [-halfWidth, back],
    [-halfWidth, front],
    [halfWidth, front],
    [halfWidth, back],
  ] as const;
  outline.forEach(([x0, z0], i) => {
    const [x1, z1] = outline[(i + 1) % outline.length] ?? [0, 0];
    set.face([[x0, PIT, z0], foot], [[x1, PIT, z1], foot], [[x1, 0, z1], lip], [[x0, 0, z0], lip]);
  });
  set.rod([-halfWidth, 0, front], [halfWidth, 0, front], 0.035, MAIN_NEON);
  addStrip(set, halfWidth, -0.25, front, 0.05, SECOND_NEON);

  for (let step = 0; step < 2; step++) {
    const reach = 5.2 - step * 1.2;
    const z = back + 1 - step * 0.45;
    set.box([-reach, step * 0.2, back], [reach, (step + 1) * 0.2, z], [0.08, 0.07, 0.06, 0]);
    addStrip(set, reach, step * 0.2 + 0.16, z, 0.018, step ? SECOND_NEON : MAIN_NEON);
  }

  addTruss(
    set,
    [-halfWidth - 0.45, TRUSS.height, TRUSS.z],
    [halfWidth + 0.45, TRUSS.height, TRUSS.z],
    [0, 0.45, 0],
    28,
  );
  // The front of the grid is left bare, for the show's own lights to hang from.
  addTruss(
    set,
    [-halfWidth, TRUSS.height - 0.1, front],
    [halfWidth, TRUSS.height - 0.1, front],
    [0, 0.45, 0],
    26,
  );
  addStrip(set, WALL.halfWidth, WALL.height + 0.07, back, 0.035, MAIN_NEON);
  addSide(set, 1);
  addSide(set, -1);
  for (const {
    at: [x, y, z],
    hung,
  } of FIXTURES) {
    set.box([x - 0.13, hung ? y : 0, z - 0.22], [x + 0.13, hung ? y + 0.4 : y, z + 0.04], CASE);
  }
}
