import {
  type CustomBuilder,
  createSection,
  createTrack,
  type EditContext,
  type Id,
  parseTime,
  Refusal,
  type Section,
  seconds,
  snapToFrame,
  type Ticks,
  ticks,
  type World,
  z,
} from '@sequoia/sdk';
import type { Performer } from '../model';
import type { Stand } from '../posing/stand';
import type { BlockingHandles } from './handles';
import { LONGEST_WALK, MOST_POINTS, pointFields, pointModel, type Walk, walkModel } from './model';
import { naturalSeconds } from './route/pace';
import { pathOf } from './route/path';
import { findSection, markOf, scheduleOf } from './schedule';

/** Metres a second, for someone 1.7 m tall who is in no hurry. */
const STROLL = 1.15;

function naturalLength(walk: Walk, from: Stand, { height, scale }: Performer, world: World): Ticks {
  const speed = STROLL * Math.sqrt((height * scale[2]) / 1.7);
  const length = naturalSeconds(pathOf({ ...walk, from }), walk.points, speed);
  return snapToFrame(seconds(Math.min(length, LONGEST_WALK - 1)), world.song.rate);
}

export function registerCommands(builder: CustomBuilder, { performer, blocking }: BlockingHandles): void {
  /** A walk that has the length which it was given keeps its pace as it changes. One that was timed keeps its times. */
  function reshape(id: Id, { world, song }: EditContext, change: (points: Walk['points']) => void): void {
    const found = findSection(world, id);
    const who = found?.track.type === blocking.id && world.object(found.object)?.as(performer);
    const walk = found && who && scheduleOf(found.track, who.data).get(id);
    const track = song.bindings.flatMap(({ tracks }) => tracks).find((one) => one.id === found?.track.id);
    if (!who || !walk || !track) throw new Refusal(`There is no walk "${id}" in this song`);
    const { plan, start, end, after } = walk;
    const changed = { facing: plan.facing, points: plan.points.map((point) => ({ ...point })) };
    change(changed.points);
    if (changed.points.length > MOST_POINTS)
      throw new Refusal(`A walk may have ${MOST_POINTS} points at most`);
    const schedule = scheduleOf(found.track, who.data);
    const parts = Object.values(track.sections).filter((one) => schedule.get(one.id) === walk);
    for (const part of parts as Section<Walk>[]) part.data.points = changed.points;

    const endOf = (one: Walk): Ticks =>
      ticks(Math.min(start + naturalLength(one, plan.from, who.data, world), after?.start ?? song.length));
    const timed = changed.points.some(({ by }) => by !== null);
    const [only, another] = parts;
    if (only && !another && !timed && end === endOf(plan) && end !== (after?.start ?? song.length))
      only.end = endOf(changed);
  }

  const section = z.string().meta({ description: "The walk's id" });
  const time = z.string().optional().meta({ description: 'A timecode, 12.5s, 300f or bar 17' });
  const index = z.int().min(0).meta({ description: 'Points count from 0' });
  const pointAt = (points: Walk['points'], at: number): Walk['points'][number] => {
    const point = points[at];
    if (!point) throw new Refusal(`The walk has no point ${at}`);
    return point;
  };

  builder.registerCommand('walk.add', {
    kind: 'edit',
    title: 'Add a walk',
    args: z.strictObject({
      object: z.string().meta({ description: "The performer's name or id" }),
      points: walkModel.shape.points,
      facing: walkModel.shape.facing,
      start: time,
      end: time,
      id: z
        .string()
        .regex(/^[0-9a-z]{1,32}$/)
        .optional(),
    }),
    run({ object, points, facing, id, ...times }, { world, song }) {
      const cast = world.objects(performer);
      const who = cast.find((one) => one.id === object) ?? cast.find(({ name }) => name === object);
      const binding = who && song.bindings.find((one) => one.object === who.id);
      if (!who || !binding) throw new Refusal(`There is no performer "${object}" in this song`);
      if (id !== undefined && findSection(world, id)) throw new Refusal(`There is a section "${id}" already`);
      const track = who.binding?.tracks.findLast(({ type }) => type === blocking.id);
      const walks = track ? [...scheduleOf(track, who.data).values()] : [];

      let start =
        times.start === undefined ? snapToFrame(world.time, song.rate) : parseTime(times.start, world.song);
      if (times.start === undefined)
        for (const walk of walks) if (walk.start <= start && start < walk.end) start = walk.end;
      if (start >= song.length) throw new Refusal('The song ends before the walk could start');
      const from = walks.findLast((walk) => walk.start <= start)?.arrival ?? markOf(who.data);
      const room = walks.find((walk) => walk.start > start)?.start ?? song.length;
      const end =
        times.end === undefined
          ? ticks(Math.min(room, start + naturalLength({ points, facing }, from, who.data, world)))
          : parseTime(times.end, world.song);
      const added = createSection(blocking, { start, end }, { points, facing });
      added.id = id ?? added.id;
      const draft = binding.tracks.find((one) => one.id === track?.id);
      if (draft) draft.sections[added.id] = added;
      else binding.tracks.push(createTrack(blocking, [added]));
    },
  });

  builder.registerCommand('walk.addPoints', {
    kind: 'edit',
    title: 'Add points to a walk',
    args: z.strictObject({ section, points: z.array(pointModel).min(1), index: index.optional() }),
    run: (args, context) =>
      reshape(args.section, context, (points) => {
        if (args.index !== undefined && args.index !== points.length) pointAt(points, args.index);
        points.splice(args.index ?? points.length, 0, ...args.points.slice(0, MOST_POINTS + 1));
      }),
  });

  builder.registerCommand('walk.setPoint', {
    kind: 'edit',
    title: 'Change a point of a walk',
    args: z.strictObject({ section, index, ...z.object(pointFields).partial().shape }),
    run: ({ section: id, index: at, ...values }, context) =>
      reshape(id, context, (points) => Object.assign(pointAt(points, at), values)),
  });

  builder.registerCommand('walk.removePoint', {
    kind: 'edit',
    title: 'Delete a point of a walk',
    args: z.strictObject({ section, index }),
    run: (args, context) =>
      reshape(args.section, context, (points) => {
        pointAt(points, args.index);
        points.splice(args.index, 1);
      }),
  });
}
