import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { presentLight } from './presenter';
import { chinese } from './zh-cn';

export default defineView(main, (builder, { light }) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPresenter(light, presentLight);
});
