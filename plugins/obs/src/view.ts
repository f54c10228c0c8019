import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { obsPanel } from './panel/obs-panel';
import './panel/obs-panel.css';
import { chinese } from './zh-cn';

export default defineView(main, (builder, handles) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPanel('venue', { place: 'inspector', component: obsPanel(handles) });
});
