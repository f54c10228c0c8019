import {
  type BindingType,
  type CustomBuilder,
  type ObjectView,
  seconds,
  type TrackType,
  type World,
} from '@sequoia/sdk';
import { modelFile } from '../files/model-file';
import type { Performer, PerformerState } from '../model';
import { type Expression, expressionModel, PRESETS } from './model';
import { createExpressionTemplate, shapesOf } from './template';

const SOUND = /\.(?:wav|mp3|m4a|aac|flac|ogg|oga|opus)$/i;

export function registerExpression<Live>(
  builder: CustomBuilder,
  performer: BindingType<Performer, PerformerState, Live>,
): TrackType<Expression, PerformerState> {
  /** Undefined while a model is read. */
  const ownShapes = (object: ObjectView, world: World): readonly string[] | undefined => {
    const file = object.as(performer)?.data.file;
    return file ? world.read(file, modelFile)?.faces : [];
  };
  const titleOf = (name: string, world: World): string => {
    const title = PRESETS.get(name);
    return title ? world.t(title) : name;
  };

  return builder.registerTrack('expression', {
    title: 'Expression',
    binding: performer,
    color: '#d6a58f',
    covers: (over, under) => shapesOf(under).every((name) => shapesOf(over).includes(name)),
    createTemplate: createExpressionTemplate,
    section: builder.registerSection('face', {
      title: 'Expression',
      model: expressionModel,
      ease: seconds(0.2),
      appearance({ data }, _, world) {
        const parts = Object.keys(data.faces).map((name) => titleOf(name, world));
        if (data.voice !== null) parts.push(world.t('Sings'));
        return { label: parts.join(' + ') || world.t('Expression') };
      },
      choices(field, object, world) {
        if (field === 'voice')
          return world.show.media
            .filter(({ path }) => SOUND.test(path))
            .map(({ id, path }) => ({ value: id, label: path.replace(/.*\//, ''), named: true }));
        if (field !== 'faces') return undefined;
        const names = new Set([...PRESETS.keys(), ...(ownShapes(object, world) ?? [])]);
        return [...names].map((name) => ({ value: name, label: titleOf(name, world), named: true }));
      },
      problem({ data }, object, world) {
        const own = ownShapes(object, world);
        const lacking =
          own && Object.keys(data.faces).find((name) => !PRESETS.has(name) && !own.includes(name));
        return lacking && world.t('{0} has no blend shape called {1}', object.name, lacking);
      },
    }),
  });
}
