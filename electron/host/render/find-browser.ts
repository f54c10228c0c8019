import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

function everyPath(folders: readonly (string | undefined)[], names: readonly string[]): string[] {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
}

function candidates(): string[] {
  const { env, platform } = process;
  if (platform === 'win32') {
    return everyPath(
      [env.LOCALAPPDATA, env.ProgramFiles, env['ProgramFiles(x86)']],
      [
        'Google/Chrome/Application/chrome.exe',
        'Microsoft/Edge/Application/msedge.exe',
        'Chromium/Application/chrome.exe',
      ],
    );
  }
  if (platform === 'darwin') {
    return everyPath(
      ['/Applications', join(homedir(), 'Applications')],
      ['Google Chrome', 'Microsoft Edge', 'Chromium'].map((name) => `${name}.app/Contents/MacOS/${name}`),
    );
  }
  return everyPath(env.PATH?.split(delimiter) ?? [], [
    'google-chrome',
    'google-chrome-stable',
    'microsoft-edge',
    'microsoft-edge-stable',
    'chromium',
    'chromium-browser',
  ]);
}

export const installedBrowsers = (): string[] => candidates().filter((path) => existsSync(path));

/** An installed Chrome, Edge or Chromium. `SEQUOIA_BROWSER` names one that is installed elsewhere. */
export function findBrowser(): string | undefined {
  return process.env.SEQUOIA_BROWSER || installedBrowsers()[0];
}
