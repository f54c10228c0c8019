import stagePlugin, { type StageHandles } from '@sequoia/plugin-stage';
import {
  type BindingType,
  definePlugin,
  mediaName,
  type TrackType,
  template,
  toSeconds,
  z,
} from '@sequoia/sdk';
import {
  extensionOf,
  IMAGES,
  type Picture,
  pictureModel,
  TRACK_COLOR,
  VIDEOS,
  type WallState,
} from './model';
import { placePicture } from './place-picture';

const EXTENSIONS = [...IMAGES, ...VIDEOS];

const wallModel = z.object({ opacity: z.number().min(0).max(1).default(1).meta({ title: 'Opacity' }) });

export interface ScreensHandles {
  wall: BindingType<z.output<typeof wallModel>, WallState, undefined>;
  pictures: TrackType<Picture, WallState>;
  /** Of the stage plugin, whose wall shows the pictures. */
  stage: StageHandles;
}

export default definePlugin((builder): ScreensHandles => {
  const stage = builder.use(stagePlugin);

  const wall = builder.registerBinding('wall', {
    title: 'LED wall',
    model: wallModel,
    restState: ({ opacity }): WallState => ({ opacity, layers: [] }),
  });

  const pictures = builder.registerTrack('pictures', {
    title: 'Pictures',
    binding: wall,
    color: TRACK_COLOR,
    section: builder.registerSection('picture', {
      title: 'Image or video',
      model: pictureModel,
      appearance: ({ data }, _, world) => ({
        label: mediaName(world.show, data.media) ?? world.t('Test card'),
      }),
      choices: (field, _, { show }) =>
        field === 'media'
          ? show.media
              .filter(({ path }) => EXTENSIONS.includes(extensionOf(path)))
              .map(({ id, path }) => ({ value: id, label: mediaName(show, id) ?? path, named: true }))
          : undefined,
      problem: (_section, _object, world) =>
        world.objects(stage.stage).some(({ binding }) => binding)
          ? undefined
          : 'This song has no stage, so no wall to show it on',
    }),
    createTemplate: template<Picture, WallState>((state, sections) => {
      const layer = sections.map(({ id, data, weight, elapsed }) => ({
        ...data,
        section: id,
        opacity: data.opacity * weight,
        seconds: toSeconds(elapsed) * data.speed,
      }));
      state.layers = [...state.layers, layer];
    }),
  });

  builder.registerMediaHandler({
    extensions: EXTENSIONS,
    place: (media, context) => placePicture(wall, pictures, media, context),
  });

  return { wall, pictures, stage };
});
