import type { Id, World } from '@sequoia/sdk';
import { wireName } from '../destination';
import type { DmxHandles, Fixture } from '../model';
import { addressProblem, lightName } from '../patch/addresses';
import { universesOf } from '../universes';

export interface Row {
  fixture: Fixture;
  name: string;
  inSong: boolean;
  problem: string | undefined;
}

/** What the patch sheet shows of an output, other than its levels. */
export interface Sheet {
  id: Id;
  rows: Row[];
  universes: { number: number; onWire: string }[];
  lights: { id: Id; name: string; patched: boolean }[];
}

export function readSheet(id: Id, world: World, handles: DmxHandles): Sheet | undefined {
  const output = world.object(id)?.as(handles.output);
  if (!output) return undefined;
  const { patch } = output.data;
  return {
    id,
    rows: patch.map((fixture) => ({
      fixture,
      name: lightName(fixture, world),
      inSong: Boolean(world.object(fixture.light)?.binding),
      problem: addressProblem(fixture, patch, world),
    })),
    universes: universesOf(output, world, handles).map((number) => ({
      number,
      onWire: wireName(output.data, number),
    })),
    lights: world.show.objects
      .filter(({ type }) => type === handles.lights.light.id)
      .map((one) => ({ id: one.id, name: one.name, patched: patch.some(({ light }) => light === one.id) })),
  };
}
