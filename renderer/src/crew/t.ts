import { language } from '../language/language';
import { Translator } from '../language/translator';
import { crew } from '../language/zh-cn/crew';

const translator = new Translator();
if (language === 'zh-CN') translator.add(crew);

/** As the window's, but with the crew page's few words alone. */
export function t(text: string, ...values: (string | number)[]): string {
  return translator.format(text, values);
}
