import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { inWindow } from './zh-cn';

export default defineView(main, (builder) => builder.registerTranslations('zh-CN', inWindow));
