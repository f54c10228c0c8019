import { z } from '@sequoia/sdk';
import type { KeymapFile } from './keymap-file';
import { ruleSchema } from './read-keymap';

const keys = z.array(z.object({ key: z.string(), when: z.string().optional() }));

export const keymapRequest = z.discriminatedUnion('action', [
  z.object({ action: z.literal('meet'), commands: z.array(z.object({ id: z.string(), keys })) }),
  z.object({ action: z.literal('check'), text: z.string() }),
  z.object({ action: z.literal('saveText'), base: z.string(), text: z.string().optional() }),
  z.object({ action: z.literal('saveRules'), base: z.string(), rules: z.array(ruleSchema) }),
]);

/** Answers `POST /api/keymap` with the problems of the text that was checked, or else of the file. */
export function answerKeymapRequest(keymap: KeymapFile, request: z.output<typeof keymapRequest>): object {
  if (request.action === 'check') return { problems: keymap.check(request.text) };
  if (request.action === 'meet') keymap.meetWindow(request.commands);
  else if (request.action === 'saveText') keymap.saveText(request.base, request.text);
  else keymap.saveRules(request.base, request.rules);
  return { problems: keymap.state.problems };
}
