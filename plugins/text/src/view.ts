import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { drawTitles } from './overlay';
import { chinese } from './zh-cn';

export default defineView(main, (builder, { titles }) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerOverlay(titles, drawTitles);
});
