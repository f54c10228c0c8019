import { soundChoices } from '@sequoia/plugin-audio';
import {
  type BindingType,
  type CustomBuilder,
  type ObjectView,
  seconds,
  type TrackType,
  type World,
} from '@sequoia/sdk';
import { aliasesAmong } from '../avatar/shape-aliases';
import { modelFile } from '../files/model-file';
import { shortName } from '../files/short-name';
import type { Performer, PerformerState } from '../model';
import { type Expression, expressionModel, PRESETS } from './model';
import { createExpressionTemplate, shapesOf } from './template';

const known = new WeakMap<readonly string[], string[]>();

/** A model's shapes, after the presets that it has or that they make. */
function withPresets(own: readonly string[]): string[] {
  let all = known.get(own);
  if (!all) {
    const aliased = aliasesAmong(own);
    all = [
      ...new Set([...[...PRESETS.keys()].filter((name) => own.includes(name) || aliased.has(name)), ...own]),
    ];
    known.set(own, all);
  }
  return all;
}

export function registerExpression<Live>(
  builder: CustomBuilder,
  performer: BindingType<Performer, PerformerState, Live>,
): TrackType<Expression, PerformerState> {
  /** What the performer's face can do. Undefined while a model is read. */
  const shapesOn = (object: ObjectView, world: World): readonly string[] | undefined => {
    const file = object.as(performer)?.data.file;
    if (!file) return [...PRESETS.keys()];
    const own = world.read(file, modelFile)?.faces;
    return own && withPresets(own);
  };
  const titleOf = (name: string, world: World): string => {
    const title = PRESETS.get(name);
    return title ? world.t(title) : shortName(name);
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
        if (field === 'voice') return soundChoices(world.show);
        if (field !== 'faces') return undefined;
        const names = shapesOn(object, world) ?? PRESETS.keys();
        return [...names].map((name) => ({ value: name, label: titleOf(name, world), named: true }));
      },
      problem({ data }, object, world) {
        const shapes = shapesOn(object, world);
        const wanted = [...Object.keys(data.faces), ...(data.voice === null ? [] : ['aa'])];
        const lacking = shapes && wanted.find((name) => !shapes.includes(name));
        return lacking && world.t('{0} has no blend shape called {1}', object.name, titleOf(lacking, world));
      },
    }),
  });
}
