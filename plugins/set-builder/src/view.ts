import { defineView } from '@sequoia/sdk/view';
import { registerCommands } from './commands';
import main from './main';
import { createSetPanel } from './set-panel';
import { Workshop } from './workshop';
import { chinese } from './zh-cn';

export default defineView(main, (builder, kinds) => {
  builder.registerTranslations('zh-CN', chinese);
  const workshop = new Workshop();
  registerCommands(builder, workshop, kinds);
  builder.registerPanel('view', { place: 'preview', component: createSetPanel(workshop, kinds) });
});
