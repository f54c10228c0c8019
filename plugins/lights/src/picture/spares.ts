import type { Id, ObjectView, World } from '@sequoia/sdk';
import { Group, type Object3D } from 'three';
import { LIGHT_LIMIT } from '../limit';
import type { Light } from '../model';
import { createSource } from './source';

/** The kinds that shaders tell apart. To them a wash is a spot. */
const KINDS = ['spot', 'point'] as const;

/** The kind of each dark light that brings the song up to the most that any song has. Its first light has them all. */
function sparesOf({ id, type }: ObjectView, world: World): Light['kind'][] {
  const lights = world.show.objects.filter((one) => one.type === type);
  const isHere = (light: Id): boolean => Boolean(world.object(light)?.binding);
  if (lights.find((one) => isHere(one.id))?.id !== id) return [];
  const count = (kind: Light['kind'], bound: (light: Id) => boolean): number =>
    lights
      .filter((one) => bound(one.id))
      .slice(0, LIGHT_LIMIT)
      .filter(({ data }) => ((data as Light).kind === 'point') === (kind === 'point')).length;
  const songs = world.show.songs.map(({ bindings }) => new Set(bindings.map(({ object }) => object)));
  const kinds = KINDS.map((kind) => {
    const here = count(kind, isHere);
    return { kind, here, most: Math.max(here, ...songs.map((song) => count(kind, (one) => song.has(one)))) };
  });
  if (kinds.reduce((sum, { most }) => sum + most, 0) > LIGHT_LIMIT) return [];
  return kinds.flatMap(({ kind, here, most }) => Array.from({ length: most - here }, () => kind));
}

export interface Spares {
  group: Object3D;
  update(world: World): void;
}

/** Every shader is compiled for a number of lights, so dark ones make that the same in every song. */
export function createSpares(object: ObjectView): Spares {
  const group = new Group();
  let countedFor: World['show'] | undefined;
  return {
    group,
    update(world) {
      if (world.show === countedFor) return;
      countedFor = world.show;
      group.clear();
      for (const kind of sparesOf(object, world)) {
        const { light } = createSource(kind);
        light.intensity = 0;
        group.add(light);
      }
    },
  };
}
