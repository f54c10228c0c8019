import { definePlugin, type World } from '@sequoia/sdk';
import { registerCommands } from './commands';
import { childOf, type NestData, nestingOf, nestModel, type SequenceHandles } from './model';
import { recast } from './roles';

export type { NestData, SequenceHandles } from './model';

function labelOf({ song, speed, loop, reverse, cast }: NestData, world: World): string {
  const child = childOf(world.show, song);
  if (!child) return world.t('Nested sequence');
  const standIns = Object.values(cast).flatMap(
    (id) => world.show.objects.find((one) => one.id === id)?.name ?? [],
  );
  const notes = [
    speed !== 1 && `${speed}×`,
    reverse && world.t('Backwards'),
    loop && world.t('Loop'),
    standIns.join(', '),
  ];
  return [child.name, ...notes.filter(Boolean)].join(' · ');
}

function problemOf({ song, cast }: NestData, world: World): string | undefined {
  if (song === null) return world.t('Choose a sequence in the inspector');
  const { objects } = world.show;
  for (const [role, id] of Object.entries(cast)) {
    const [own, standIn] = [role, id].map((wanted) => objects.find((one) => one.id === wanted));
    if (!own || id === null) continue;
    if (!standIn) return world.t('The stand-in for {0} was deleted', own.name);
    if (standIn.type !== own.type) return world.t("{0} can't stand in for {1}", standIn.name, own.name);
  }
  return undefined;
}

export default definePlugin((builder): SequenceHandles => {
  const nests: SequenceHandles['nests'] = builder.registerTrack('nests', {
    title: 'Nested sequences',
    color: '#6fb7b0',
    section: builder.registerSection('nest', {
      title: 'Nested sequence',
      model: nestModel,
      nests: nestingOf,
      recast: (data, { show, standIn }): NestData => recast(data, show, standIn, nests.id),
      appearance: ({ data }, _, world) => ({ label: labelOf(data, world) }),
      problem: ({ data }, _, world) => problemOf(data, world),
      choices: (field, _, { show, song }) =>
        field === 'song'
          ? show.songs.flatMap(({ id, name }) =>
              id === song.id ? [] : { value: id, label: name, named: true },
            )
          : undefined,
    }),
  });
  registerCommands(builder, { nests });
  return { nests };
});
