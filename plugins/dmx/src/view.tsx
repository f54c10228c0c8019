import { Refusal } from '@sequoia/sdk';
import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { InspectorLevels } from './sheet/inspector-levels';
import { PatchSheet } from './sheet/patch-sheet';
import './sheet/sheet.css';
import { chinese } from './zh-cn';

export default defineView(main, (builder, handles) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPanel('sheet', {
    place: 'timeline',
    component: ({ kit }) => <PatchSheet {...{ kit, handles }} />,
  });
  builder.registerPanel('levels', {
    place: 'inspector',
    component: ({ kit }) => <InspectorLevels {...{ kit, handles }} />,
  });
  builder.registerCommand('dmx.sheet', {
    title: 'Show or hide the DMX patch',
    keys: [{ key: 'Alt+D' }],
    run(_, { world, selection, select }) {
      const outputs = world.objects(handles.output);
      const chosen = outputs.find(({ id }) => id === selection.objects[0]);
      const wanted = chosen ?? outputs[0];
      if (!wanted) throw new Refusal('The show has no DMX output; add one first');
      select(chosen && selection.sections.length === 0 ? {} : { objects: [wanted.id] });
    },
  });
});
