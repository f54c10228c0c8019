import { Refusal } from '@sequoia/sdk';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { storeRemembered } from '../layout/remembered';
import { chosenLanguage, language, languageFor } from './language';
import { t } from './t';

/** The command that makes each choice. */
export const LANGUAGE_COMMANDS = {
  system: 'language.system',
  en: 'language.english',
  'zh-CN': 'language.chinese',
} as const;

export function languageCommands({ replica }: App): Record<string, ViewCommand> {
  const choosing = (choice: string, title: string): ViewCommand => ({
    title,
    async run() {
      if (replica.status.value?.recording != null)
        throw new Refusal(t('Stop recording before you change the language'));
      chosenLanguage.set(choice);
      await storeRemembered();
      if (languageFor(choice, navigator.languages) !== language) location.reload();
    },
  });
  return {
    [LANGUAGE_COMMANDS.system]: choosing('system', t('Language: follow the system')),
    [LANGUAGE_COMMANDS.en]: choosing('en', t('Language: English')),
    [LANGUAGE_COMMANDS['zh-CN']]: choosing('zh-CN', t('Language: 简体中文 (Simplified Chinese)')),
  };
}
