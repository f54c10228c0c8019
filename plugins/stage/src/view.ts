import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { presentStage } from './presenter';
import { chinese } from './zh-cn';

export default defineView(main, (builder, { stage }) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPresenter(stage, presentStage);
});
