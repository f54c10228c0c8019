import { frames } from '@sequoia/sdk';
import { songWarnings, type Warning } from '@sequoia/sdk/internal';
import type { App } from '../app';
import { t } from '../language/t';
import { badFiles } from '../timeline/bad-files';
import { timeText } from '../timeline/drag/drag';

let latest: { inputs: unknown[]; warnings: Warning[] } | undefined;
let visited: Warning | undefined;

/** The same array for as long as the song and its media stay as they are. */
export function warningsOf(app: App): readonly Warning[] {
  const { composer } = app.engine;
  const files = badFiles(app);
  const inputs = [composer.show, composer.song, files];
  if (!latest?.inputs.every((input, i) => input === inputs[i])) {
    latest = { inputs, warnings: songWarnings(composer, files) };
  }
  return latest.warnings;
}

export function warningText({ text, values }: Warning): string {
  return t(text, ...values);
}

export async function goToWarning({ workspace, commands }: App, warning: Warning): Promise<void> {
  visited = warning;
  if (warning.section) workspace.selection.set(new Set([warning.section]));
  await commands.run('transport.seek', { to: timeText(warning.at) });
}

/** The first from the playhead on, round and round. Several in one place are taken in turn. */
export function nextWarning(app: App): Warning | undefined {
  const warnings = warningsOf(app);
  const { time, song } = app.engine.composer;
  const frame = frames(1, song.rate);
  const here = warnings.findIndex(
    (one) => one.kind === visited?.kind && one.section === visited.section && Math.abs(one.at - time) < frame,
  );
  return (here < 0 ? warnings.find(({ at }) => at >= time) : warnings[here + 1]) ?? warnings[0];
}
