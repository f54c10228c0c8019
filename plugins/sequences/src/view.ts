import { defineView } from '@sequoia/sdk/view';
import { castPanel } from './cast-panel';
import main from './main';
import { PackPanel } from './pack-panel';
import './panels.css';
import { paintNest } from './painter';
import { chinese } from './zh-cn';

export default defineView(main, (builder, handles) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPainter(handles.nests.section, paintNest);
  builder.registerPanel('cast', { place: 'inspector', component: castPanel(handles) });
  builder.registerPanel('pack', { place: 'inspector', component: PackPanel });
});
