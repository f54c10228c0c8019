import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { presentEmitter } from './presenter';
import { chinese } from './zh-cn';

export default defineView(main, (builder, { emitter }) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPresenter(emitter, presentEmitter);
});
