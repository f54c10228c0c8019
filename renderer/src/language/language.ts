import { rememberedCell } from '../replica/signal';

export type Language = 'en' | 'zh-CN';

/** Ours for a tag such as `zh-Hans-SG`, if we have one. */
export function languageOf(tag: string): Language | undefined {
  if (/^zh\b/i.test(tag)) return 'zh-CN';
  return /^en\b/i.test(tag) ? 'en' : undefined;
}

/** A language's tag, or `system`. */
export const chosenLanguage = rememberedCell<string>('language', 'system');

export function languageFor(choice: string, system: readonly string[]): Language {
  return [choice, ...system].map(languageOf).find(Boolean) ?? 'en';
}

/** Fixed while the page lives, so that text may be translated once and kept. Unit tests run in English. */
export const language: Language =
  typeof document === 'undefined' ? 'en' : languageFor(chosenLanguage.value, navigator.languages);
