import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { presentStage } from './presenter';
import { chinese } from './zh-cn';

export default defineView(main, (builder, { stage, wall }) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPresenter(stage, (context) => presentStage(context, wall));
});
