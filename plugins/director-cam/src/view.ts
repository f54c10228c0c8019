import { defineView, ViewStore } from '@sequoia/sdk/view';
import { createShotBoard } from './board/shot-board';
import { Designer } from './designer/designer';
import { registerDesignerCommands } from './designer/designer-commands';
import { createDesignerPanel } from './designer/designer-panel';
import { createViewfinder } from './designer/viewfinder';
import main from './main';
import type { Place } from './sources/chosen-slot';
import { registerPanelCommands } from './sources/panel-commands';
import { createSourcePanel } from './sources/source-panel';
import { chinese } from './zh-cn';

export default defineView(main, (builder, types) => {
  builder.registerTranslations('zh-CN', chinese);
  const designer = new Designer(types);
  registerDesignerCommands(builder, designer);
  builder.registerPanel('viewfinder', { place: 'preview', component: createViewfinder(designer) });
  builder.registerPanel('designer', { place: 'board', component: createDesignerPanel(designer) });
  const chosen = new ViewStore<Place | undefined>(undefined);
  registerPanelCommands(builder, types, chosen);
  builder.registerPanel('source', { place: 'board', component: createSourcePanel(types, chosen) });
  builder.registerPanel('shots', { place: 'board', component: createShotBoard(types) });
});
