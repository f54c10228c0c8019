import { defineView } from '@sequoia/sdk/view';
import { paintFilmstrip } from './filmstrip';
import main from './main';
import { presentWall } from './presenter';
import { chinese } from './zh-cn';

export default defineView(main, (builder, handles) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPresenter(handles.stage.stage, (context) => presentWall(handles, context));
  builder.registerPainter(handles.pictures.section, paintFilmstrip);
});
