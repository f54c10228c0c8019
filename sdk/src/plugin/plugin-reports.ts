import { messageOf } from '../refusal';
import type { PluginReport, PluginSite } from '../wire/plugins';
import type { PluginConsole } from './linker';
import { Hang } from './plugin-calls';

/** A template that prints at every step must not flood the host. */
const LINES_A_SECOND = 20;
const LONGEST_TEXT = 2000;

function textOf(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (typeof value !== 'object' || value === null) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** Turns what plugins print and throw in one place into reports for their logs. */
export class PluginReports {
  private readonly rates = new Map<string, { since: number; lines: number }>();

  constructor(
    private readonly site: PluginSite,
    private readonly send: (report: PluginReport) => void,
  ) {}

  /** Fits `pluginCalls.onError`. */
  readonly onError = (plugin: string, error: unknown, recurs: boolean): void => {
    const hung = recurs && error instanceof Hang;
    if (!hung && !this.admit(plugin)) return;
    const stack = error instanceof Error ? error.stack : undefined;
    const text = messageOf(error).slice(0, LONGEST_TEXT);
    this.send({ plugin, site: this.site, level: 'error', text, stack, hung });
  };

  readonly consoleFor = (plugin: string): PluginConsole => {
    const at =
      (level: PluginReport['level']) =>
      (...values: unknown[]): void => {
        if (!this.admit(plugin)) return;
        const text = values.map(textOf).join(' ').slice(0, LONGEST_TEXT);
        const stack = values.find((value) => value instanceof Error)?.stack;
        this.send({ plugin, site: this.site, level, text, stack });
      };
    const info = at('info');
    return { ...console, debug: info, log: info, info, warn: at('warning'), error: at('error') };
  };

  private admit(plugin: string): boolean {
    const now = performance.now();
    const last = this.rates.get(plugin);
    const rate = last && now - last.since < 1000 ? last : { since: now, lines: 0 };
    this.rates.set(plugin, rate);
    if (++rate.lines === LINES_A_SECOND + 1) {
      const text = `More than ${LINES_A_SECOND} lines in a second; the rest are left out`;
      this.send({ plugin, site: this.site, level: 'warning', text });
    }
    return rate.lines <= LINES_A_SECOND;
  }
}
