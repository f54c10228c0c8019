import { language, languageOf } from './language';
import { type Catalogue, Translator } from './translator';
import { chinese } from './zh-cn';

const translator = new Translator();

/** A catalogue for another language than the window's is ignored. */
export function addTranslations(tag: string, catalogue: Catalogue, plugin?: string): void {
  if (languageOf(tag) === language) translator.add(catalogue, plugin);
}

addTranslations('zh-CN', chinese);

/** The user's language for a piece of English. `{0}`, `{1}`… stand for `values`. */
export function t(text: string, ...values: (string | number)[]): string {
  return translator.format(text, values);
}

/** The user's language for finished English from the host or a plugin. Never give it a name or a note. */
export function translate(message: string): string {
  return translator.finished(message);
}

/** The same two for a plugin's own texts, where its catalogue goes before the others. */
export function wordsOf(plugin: string | undefined): { t: typeof t; translate: typeof translate } {
  return {
    t: (text, ...values) => translator.format(text, values, plugin),
    translate: (message) => translator.finished(message, plugin),
  };
}
