import { beatAt } from '@sequoia/sdk';
import type { Presenter, PresenterContext } from '@sequoia/sdk/view';
import { Desk } from './desk';
import type { Look } from './look';
import type { Stage } from './main';
import { addArena, createStands } from './set/arena';
import { createAudience } from './set/audience';
import { createBeams } from './set/beams';
import { createDanceFloor } from './set/dance-floor';
import { createDeck } from './set/deck';
import { createGlitter } from './set/glitter';
import { createPools } from './set/pools';
import { Scenery } from './set/scenery';
import { addStructure } from './set/structure';
import { createWash } from './set/wash';
import { createFeed } from './wall/feed';
import type { WallInput } from './wall/input';
import { createScreens } from './wall/screens';

const COUNTS = {
  low: { rows: 6, stands: 800 },
  high: { rows: 12, stands: 4000 },
} as const;

export function presentStage(
  { group, object, quality }: PresenterContext<Stage, Look>,
  wall: WallInput,
): Presenter {
  const counts = COUNTS[quality];
  const desk = new Desk();
  const feed = createFeed(() => wall.pictures.get(object));
  const beams = createBeams(desk);
  const wash = createWash();
  const scenery = new Scenery();
  addStructure(scenery);
  addArena(scenery);

  const people = object.data.audience
    ? [createAudience(desk, counts.rows), createStands(desk, counts.stands)]
    : [];
  const screens = createScreens(desk, feed);
  const meshes = [
    ...people,
    createDeck(desk, feed),
    screens,
    scenery.toMesh(desk),
    createGlitter(desk),
    ...beams.meshes,
  ];
  meshes.forEach((mesh, index) => {
    // After the performers and roughly front to back, so that hidden pixels are never shaded.
    mesh.renderOrder = 1 + index;
  });
  const onDeck = [createDanceFloor(desk), createPools(desk)];
  // Before the performers' shadows, which darken them.
  for (const mesh of onDeck) mesh.renderOrder = -1;
  // The shaders move vertices, so the geometry's bounds say little.
  for (const mesh of [...meshes, ...onDeck]) mesh.frustumCulled = false;
  group.add(...meshes, ...onDeck, ...wash.lights);

  return {
    update({ song, time }) {
      const beat = beatAt(song.tempo, time);
      const look = object.state;
      desk.set(look, beat);
      feed.paint(look, beat);
      beams.update(look, beat);
      wash.update(look, beat);
    },
    dispose: () => feed.texture.dispose(),
  };
}
