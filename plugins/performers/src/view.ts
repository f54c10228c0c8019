import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { presentPerformer } from './presenter';
import { chinese } from './zh-cn';

export default defineView(main, (builder, { performer }) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPresenter(performer, presentPerformer, { early: true });
});
