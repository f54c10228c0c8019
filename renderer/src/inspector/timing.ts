import { type Section, type Sequence, toSeconds } from '@sequoia/sdk';
import { messageOf, parseDuration } from '@sequoia/sdk/internal';
import type { App } from '../app';
import { translate } from '../language/t';
import { timeText } from '../timeline/drag/drag';

/** A length as it is shown, in a spelling that can be typed back in any language. */
export function lengthText(length: number): string {
  return `${toSeconds(length).toFixed(2)} s`;
}

/** The inspector shows lengths in seconds, so that is what a bare number means there. */
export function inSeconds(text: string): string {
  return /^[-+−]?\d{1,6}$/.test(text.normalize('NFKC').trim()) ? `${text.trim()}s` : text;
}

/** A typed position as a command's arguments. With a sign it is a distance. */
export function destination(text: string): { by: string } | { to: string } {
  return /^\s*[-+−]/.test(text.normalize('NFKC')) ? { by: text } : { to: text };
}

/** Undefined if the text is no length, and then the user is told why. */
export function readLength({ notices }: App, text: string, song: Sequence, from = 0): number | undefined {
  try {
    return parseDuration(inSeconds(text), song, from);
  } catch (error) {
    notices.show('refusal', translate(messageOf(error)));
    return undefined;
  }
}

/** Moves the ends of sections that are equally long, so that they have a typed length. A signed one is a change. */
export function setLength(app: App, sections: readonly Section[], text: string): void {
  const [first] = sections;
  if (!first) return;
  const trim = (by: string): void =>
    void app.commands.run('edit.trim', { sections: sections.map(({ id }) => id), edge: 'end', by });
  if ('by' in destination(text)) {
    trim(inSeconds(text));
    return;
  }
  const length = readLength(app, text, app.engine.composer.song, first.start);
  if (length !== undefined) trim(timeText(first.start + length - first.end));
}

/** Slips sections that have the same offset, so that they have a typed one. */
export function setOffset(app: App, sections: readonly Section[], text: string): void {
  const [, minus, size = ''] = /^\s*(?:([-−])|\+)?(.*)$/s.exec(text.normalize('NFKC')) ?? [];
  const length = readLength(app, size || '0s', app.engine.composer.song, sections[0]?.start);
  if (length === undefined) return;
  const by = (minus ? -length : length) - (sections[0]?.offset ?? 0);
  void app.commands.run('edit.slip', { sections: sections.map(({ id }) => id), by: timeText(by) });
}
