import { defineView, ViewStore } from '@sequoia/sdk/view';
import { keyAnimator } from './auto-key/animator';
import { type AutoKey, moveCommand } from './auto-key/move-command';
import { CurveEditor } from './editor/curve-editor';
import { registerEditorCommands } from './editor/editor-commands';
import type { Editor } from './editor/subject';
import main from './main';
import { paintKeyframes } from './painter';
import { AutoKeyTag, InspectorFold, ToolbarButtons } from './panels';
import { chinese } from './zh-cn';

const PANELS = [
  ['timeline', CurveEditor],
  ['toolbar', ToolbarButtons],
  ['inspector', InspectorFold],
  ['preview', AutoKeyTag],
] as const;

export default defineView(main, (builder, { keyframes: type }) => {
  const autoKey: AutoKey = new ViewStore({ on: false });
  const editor: Editor = new ViewStore({ open: false });
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPainter(type.section, paintKeyframes);
  builder.registerAnimator(keyAnimator(type, autoKey));
  builder.registerCommand('keyframes.move', moveCommand(type, autoKey));
  builder.registerCommand('keyframes.autoKey', {
    title: 'Auto-key: moving or changing an object writes keys',
    keys: [{ key: 'Alt+Shift+C' }],
    run: () => autoKey.update({ on: !autoKey.state.on }),
  });
  registerEditorCommands(builder, type, editor);
  for (const [place, Panel] of PANELS)
    builder.registerPanel(place, {
      place,
      component: ({ kit }) => <Panel {...{ kit, type, editor, autoKey }} />,
    });
});
