import { defineView } from '@sequoia/sdk/view';
import { castPanel } from './cast-panel';
import main from './main';
import { chinese } from './zh-cn';

export default defineView(main, (builder, handles) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPanel('cast', { place: 'inspector', component: castPanel(handles) });
});
