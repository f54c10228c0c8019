/** What the host tells windows about plugins. */

export const ENTRIES = ['main', 'view', 'device'] as const;
export type EntryName = (typeof ENTRIES)[number];

/** A place in a plugin's source. `file` is relative to its folder, with forward slashes; both numbers start at 1. */
export interface SourcePlace {
  file: string;
  line: number;
  column: number;
}

export interface SourceProblem extends SourcePlace {
  message: string;
}

export interface PluginSummary {
  id: string;
  packageName: string;
  version: string;
  description: string;
  folder: string;
  builtIn: boolean;
  /** False if the user has switched it off, or the app is in safe mode. */
  enabled: boolean;
  buildsOn: string[];
  /** `ok`, or what is wrong with its files as they are now. An earlier version may be running all the same. */
  status: string;
  /** Where that is in its source, if that is known. */
  problems: SourceProblem[];
  /** The stamp of each entry that is running. A stamp changes with the entry's code and with what it builds on. */
  running: (Partial<Record<EntryName, string>> & { main: string }) | null;
  /** Its files have changed, and the reload waits for the recording to end. */
  waiting: boolean;
}

/** Why each plugin that is installed and not running isn't, by its id. */
export function absencesOf(plugins: readonly PluginSummary[]): Map<string, string> {
  const absent = plugins.filter(({ id }) => !plugins.some((one) => one.id === id && one.running));
  return new Map(absent.map((one) => [one.id, whyNotRunning(one)]));
}

export function whyNotRunning({ id, status }: PluginSummary): string {
  return `Plugin "${id}" isn't running: ${status === 'ok' ? 'it waits for the recording to end' : status}`;
}

/** Where a plugin's code was running. */
export type PluginSite = 'build' | 'host' | 'window' | 'device' | 'job';

/** Something that a plugin printed or threw. */
export interface PluginReport {
  plugin: string;
  site: PluginSite;
  level: 'info' | 'warning' | 'error';
  text: string;
  /** As V8 wrote it, in compiled code. */
  stack?: string;
  /** It never returned from evaluating or drawing, and so must not run again until it is changed. */
  hung?: boolean;
}

export interface PluginLogLine extends Omit<PluginReport, 'stack' | 'hung'> {
  at: string;
  /** The part of the stack that is in plugins' source, innermost first. */
  frames: (SourcePlace & { plugin: string; name: string })[];
}
