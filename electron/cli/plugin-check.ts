import { isAbsolute, join } from 'node:path';
import { checkPlugin } from '../host/authoring/check/check-plugin';
import type { Finding } from '../host/authoring/check/finding';
import { Home } from '../host/home';
import type { CommonOptions } from './open-song';
import { print, warn } from './output';

/** Prints a line for each fault, in the form that terminals and editors link. Returns whether it passed. */
export async function printPluginCheck(folder: string, { home, json }: CommonOptions): Promise<boolean> {
  const { id, findings } = await checkPlugin(new Home(home), folder);
  const lineOf = ({ place, message }: Finding): string => {
    if (place) return `${join(folder, place.file)}:${place.line}:${place.column}: ${message}`;
    return isAbsolute(message) ? message : `${join(folder, 'package.json')}: ${message}`;
  };
  const lines = (level: Finding['level']): string[] =>
    findings.filter((one) => one.level === level).map(lineOf);
  const [errors, warnings] = [lines('error'), lines('warning')];
  for (const line of errors) warn(line);
  for (const line of warnings) warn(`warning: ${line}`);
  if (json) print(JSON.stringify({ id, errors, warnings }, null, 2));
  else if (errors.length === 0) print(`${id} loads, type-checks and passes the checks of its types`);
  return errors.length === 0;
}
