import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { chinese } from './zh-cn';

export default defineView(main, (builder) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerEncoder({
    title: 'MP4 video',
    extension: 'mp4',
    open: async (context) => (await import('./encode')).openMp4(context),
  });
  builder.registerEncoder({
    title: 'WebM video',
    extension: 'webm',
    open: async (context) => (await import('./encode')).openWebm(context),
  });
});
