import type { Finding, PreflightReport } from '@sequoia/sdk/internal';
import { devicesIn } from '../host/devices/driven';
import { Home } from '../host/home';
import { isDevice } from '../host/preflight/check-devices';
import { announcedPort } from '../host/preflight/host-address';
import { preflight, type Subject } from '../host/preflight/preflight';
import { tryDevices } from '../host/preflight/try-devices';
import { holderOf } from '../host/storage/lock';
import { type CommonOptions, readForCli, showPath } from './open-song';
import { print, printTable } from './output';

const ASK_MS = 20_000;

export interface CheckOptions extends CommonOptions {
  /** False: contact neither a device nor a host. */
  devices?: boolean;
}

/** What the host that has the show open finds, if it is one of this home's and answers. */
async function askHost(home: Home, path: string, pid: number): Promise<PreflightReport | undefined> {
  const port = announcedPort(home, path, pid);
  if (port === undefined) return undefined;
  try {
    const response = await fetch(`http://127.0.0.1:${port}/api/preflight`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${home.readSettings().tokens.control}` },
      body: '{}',
      signal: AbortSignal.timeout(ASK_MS),
    });
    const report = (await response.json()) as PreflightReport & { path?: string };
    return report.path === path ? report : undefined;
  } catch {
    return undefined;
  }
}

async function reportOn(file: string, options: CheckOptions): Promise<PreflightReport> {
  const home = new Home(options.home);
  const path = showPath(file);
  const holder = options.devices === false ? undefined : holderOf(path);
  const asked = holder && (await askHost(home, path, holder.pid));
  if (asked) return asked;
  const { show, journal, registry, plugins } = await readForCli(path, options, 'every entry');
  const subject: Subject = { path, show, plugins };
  const hasDevices = devicesIn(show, registry, (type) => isDevice(type, plugins.running)).size > 0;
  const wanted = hasDevices && options.devices !== false;
  // Beside a host, a second set of drivers would find its ports taken.
  const tried = wanted && !holder ? await tryDevices(home, subject, { safeMode: options.safeMode }) : {};
  const found = await preflight({ ...subject, ...tried });
  if (wanted && holder) {
    const where = `process ${holder.pid} on ${holder.machine}`;
    found.say(false, `Devices were not checked: the show is open in ${where}, which can't be asked`, {
      advice: 'Run Preflight in its window',
    });
  }
  if (journal?.fault) {
    found.say(true, "The journal can't be used, or only in part; unsaved edits are left out", {
      advice: 'Open the show, and look over its latest edits',
    });
  }
  return found;
}

function lineOf({ where, text, values, cause }: Finding): string {
  const said = text.replace(/\{(\d)\}/g, (whole, place: string) => String(values[Number(place)] ?? whole));
  return [where, said, cause].filter(Boolean).join(': ');
}

/** Findings in a row that have the same advice share it. */
const rowsOf = (level: string, findings: readonly Finding[]): string[][] =>
  findings.flatMap((one, i) => [
    [level, lineOf(one)],
    ...(findings[i + 1]?.advice === one.advice ? [] : [['', `  ${one.advice}.`]]),
  ]);

/** Prints a show's preflight. Returns whether it is free of errors. */
export async function checkShow(file: string, options: CheckOptions): Promise<boolean> {
  const { errors, warnings } = await reportOn(file, options);
  if (options.json)
    print(JSON.stringify({ errors: errors.map(lineOf), warnings: warnings.map(lineOf) }, null, 2));
  else if (errors.length + warnings.length === 0) print('No errors and no warnings.');
  else printTable([...rowsOf('error', errors), ...rowsOf('warning', warnings)]);
  return errors.length === 0;
}
