import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { receiverPanel } from './receiver-panel';
import './receiver-panel.css';
import { chinese } from './zh-cn';

export default defineView(main, (builder, handles) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPanel('receiver', { place: 'inspector', component: receiverPanel(handles) });
});
