import { isBuiltin } from 'node:module';
import { compileFunction, createContext, Script } from 'node:vm';
import * as sdk from '@sequoia/sdk';
import {
  type EntryFactory,
  FACTORY_PARAMETERS,
  type Linker,
  type PluginReport,
  PluginReports,
  type PluginSite,
  pluginCalls,
  type Runtime,
} from '@sequoia/sdk/internal';
import * as zod from 'zod';
import { appFiles } from '../app-files';
import { errorCode } from '../file-errors';
import type { RunningPlugin, StampedEntry } from './build';

/** Everyone waits while the host does, so it is less patient than a window. */
const HOST_PATIENCE = { stepMs: 1000, requestMs: 2000 };

export function factoryOf({ code, address }: StampedEntry): EntryFactory {
  return compileFunction(code, [...FACTORY_PARAMETERS], { filename: address }) as EntryFactory;
}

/** Makes this thread a place where plugins run, and sends on what they print and throw. */
export function nodeRuntime(
  site: PluginSite,
  send: (report: PluginReport) => void,
  modules: Readonly<Record<string, unknown>> = {},
): Runtime {
  const reports = new PluginReports(site, send);
  const shared: Record<string, unknown> = { zod, '@sequoia/sdk': sdk, ...modules };
  pluginCalls.onError = reports.onError;
  return {
    consoleFor: reports.consoleFor,
    require(name) {
      if (name === 'three') return require(appFiles.three);
      return site === 'device' && isBuiltin(name) ? require(name) : shared[name];
    },
  };
}

/** Has a linker run the main entries that the host runs. Returns what each that failed here threw. */
export function followHost(linker: Linker, running: readonly RunningPlugin[]): Map<string, unknown> {
  const mains = running.map(({ id, packageName, main }) => ({ id, packageName, ...main }));
  return linker.follow(mains, factoryOf);
}

/** Keeps the time that a plugin waits for a core from counting towards a hang. */
export function countCpuTime(): void {
  pluginCalls.cpuTime = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
}

/** For the one thread that can't be ended from outside: has V8 stop a call that takes too long. */
export function limitCallsOnHost(): void {
  const context = createContext({});
  const script = new Script('work()');
  pluginCalls.patience = HOST_PATIENCE;
  countCpuTime();
  pluginCalls.backstop = (work, timeout, onCut) => {
    context.work = work;
    try {
      return script.runInContext(context, { timeout, displayErrors: false });
    } catch (error) {
      throw errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? onCut() : error;
    } finally {
      context.work = undefined;
    }
  };
}
