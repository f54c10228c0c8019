import {
  createSection,
  createTake,
  createTrack,
  type ImportedCut,
  type Section,
  type Switcher,
  type TakeType,
  ticks,
  type World,
} from '@sequoia/sdk';
import type { RigTypes } from '../handles';
import { GROUP, plainCut, type Rig, type Target } from '../model';
import { pathDesigns } from './path-designs';
import { placeCameras } from './place-cameras';

const EVERYONE = ['', 'group', 'all', 'everyone', '全体', '全员'];

const plain = (name: string): string => name.trim().toLowerCase();

/** Someone who isn't in the show is kept by name, for the shot list and the crew. */
function targetNamed(name: string, world: World): Target {
  const object = world.show.objects.find((one) => plain(one.name) === plain(name));
  if (object) return { ...GROUP, object: object.id };
  return EVERYONE.includes(plain(name)) ? GROUP : { ...GROUP, name };
}

/** One section for each run of shots that follow the same target. */
function targetSections(
  { targets }: RigTypes,
  cuts: readonly ImportedCut[],
  world: World,
): Section<Target>[] {
  const sections: Section<Target>[] = [];
  for (const [i, { start, end, target = '' }] of cuts.entries()) {
    const last = sections.at(-1);
    if (last?.end === start && (cuts[i - 1]?.target ?? '') === target) last.end = end;
    else sections.push(createSection(targets, { start, end }, targetNamed(target, world)));
  }
  return sections;
}

export function takeImporter(types: RigTypes, type: TakeType): Switcher<Rig>['importTake'] {
  return (order, rig, { world, note }) => {
    const designs = pathDesigns(order, note);
    const ids = placeCameras(rig, order, designs);
    const sections = order.cuts.map(({ camera, start, end, dissolve, notes, number }) => {
      // A move plays where the file has it, whenever the cut comes.
      const offset = ticks(start - (designs.get(camera)?.begins ?? start));
      return createSection(
        types.shots,
        {
          start,
          end,
          ...(offset && { offset }),
          ...(dissolve && { dissolve }),
          ...(notes && { notes }),
          ...(number && { number }),
        },
        plainCut(ids.get(camera) ?? ''),
      );
    });
    const numbers = [...new Set(sections.flatMap(({ number }) => number ?? []))];
    const shots = { ...createTrack(types.shots, sections), ...(numbers.length > 0 && { numbers }) };
    const followed = targetSections(types, order.cuts, world);
    const strangers = new Set(followed.flatMap(({ data }) => data.name ?? []));
    if (strangers.size > 0)
      note(`These targets are not in the show, so their shots frame the group: ${[...strangers].join(', ')}`);
    const absent = world.show.objects
      .filter(({ id }) => followed.some(({ data }) => data.object === id) && !world.object(id)?.binding)
      .map(({ name }) => name);
    if (absent.length > 0)
      note(`These targets are not in this song, so their shots frame the group: ${absent.join(', ')}`);
    return createTake(type, order.name, [shots, createTrack(types.targets, followed)]);
  };
}
