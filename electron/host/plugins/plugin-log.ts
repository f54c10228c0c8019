import type { PluginLogLine, PluginReport } from '@sequoia/sdk/internal';
import type { CompiledFiles } from './compiled-files';

const KEPT_LINES = 200;
/** The host and every window meet the same error at about the same time. */
const ECHO_MS = 2500;

/** The latest lines of each plugin, with stacks that point into its source. */
export class PluginLog {
  onLine: (line: PluginLogLine) => void = () => {};
  private readonly lines = new Map<string, PluginLogLine[]>();

  constructor(private readonly files: CompiledFiles) {}

  get recent(): PluginLogLine[] {
    return [...this.lines.values()].flat().sort((a, b) => a.at.localeCompare(b.at));
  }

  write({ plugin, site, level, text, stack }: PluginReport, frames = this.files.framesOf(stack)): void {
    const lines = this.lines.get(plugin) ?? [];
    const last = lines.at(-1);
    // A plugin's status is the same error again, with its place in front.
    const repeated =
      level === 'error' && last?.level === level && (text.endsWith(last.text) || last.text.endsWith(text));
    if (repeated && Math.abs(Date.now() - Date.parse(last.at)) < ECHO_MS) return;
    const line = { at: new Date().toISOString(), plugin, site, level, text, frames };
    this.lines.set(plugin, [...lines, line].slice(-KEPT_LINES));
    this.onLine(line);
  }
}
