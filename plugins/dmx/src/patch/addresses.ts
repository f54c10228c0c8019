import type { World } from '@sequoia/sdk';
import { CHANNELS, type Fixture } from '../model';

export const lastChannel = ({ address, layout }: Fixture): number => address + layout.length - 1;

/** As consoles write it: `1/17–24`. */
export function spanText(fixture: Fixture): string {
  const { universe, address, layout } = fixture;
  return `${universe}/${address}${layout.length > 1 ? `–${lastChannel(fixture)}` : ''}`;
}

/** Where a fixture of some size fits, from a channel on. None is split between universes. */
export function fitFrom(
  universe: number,
  address: number,
  size: number,
): Pick<Fixture, 'universe' | 'address'> {
  return address + size - 1 <= CHANNELS ? { universe, address } : { universe: universe + 1, address: 1 };
}

export function lightName({ light }: Fixture, world: World): string {
  return world.show.objects.find(({ id }) => id === light)?.name ?? world.t('Deleted light');
}

/** What is wrong with one fixture's place in a patch, if anything. */
export function addressProblem(
  fixture: Fixture,
  patch: readonly Fixture[],
  world: World,
): string | undefined {
  const last = lastChannel(fixture);
  if (last > CHANNELS)
    return world.t('{0} at {1} runs past channel 512', lightName(fixture, world), spanText(fixture));
  const other = patch.find(
    (one) =>
      one !== fixture &&
      one.universe === fixture.universe &&
      one.address <= last &&
      fixture.address <= lastChannel(one),
  );
  if (!other) return undefined;
  const named = [fixture, other].flatMap((one) => [lightName(one, world), spanText(one)]);
  return world.t('{0} at {1} overlaps {2} at {3}', ...named);
}
