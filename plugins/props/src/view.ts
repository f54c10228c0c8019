import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { presentProp } from './presenter';
import { chinese } from './zh-cn';

export default defineView(main, (builder, { prop }) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPresenter(prop, presentProp, { early: true });
});
