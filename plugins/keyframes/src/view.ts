import { defineView } from '@sequoia/sdk/view';
import { moveCommand } from './auto-key/move-command';
import main from './main';
import { Store } from './store';
import { chinese } from './zh-cn';

export default defineView(main, (builder, { keyframes }) => {
  builder.registerTranslations('zh-CN', chinese);
  const autoKey = new Store({ on: false });
  builder.registerCommand('keyframes.move', moveCommand(keyframes, autoKey));
  builder.registerCommand('keyframes.autoKey', {
    title: 'Auto-key',
    keys: [{ key: 'Shift+Y' }],
    run: () => autoKey.set({ on: !autoKey.state.on }),
  });
});
