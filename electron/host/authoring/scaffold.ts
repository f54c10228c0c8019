import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import { ENTRIES, titleOf } from '@sequoia/sdk/internal';
import { dependencies, devDependencies } from '../../../package.json';
import { version as sdkVersion } from '../../../sdk/package.json';
import { withFile } from '../file-errors';
import { authorFiles } from './author-files';
import { COMPILER_OPTIONS } from './compiler-options';
import { refuseUnfitId } from './plugin-ids';

export interface Template {
  id: string;
  title: string;
  description: string;
}

/** Their source is in templates/. The first is the default. */
export const TEMPLATES: readonly Template[] = [
  {
    id: 'value',
    title: 'Blended value track',
    description: 'A level that crossfades between sections, with a fader to record it.',
  },
  { id: 'cues', title: 'One-shot cues', description: 'Cues that fire once as the playhead passes them.' },
  {
    id: 'recorder',
    title: 'Take recorder',
    description: 'Moods that are switched live and recorded into takes.',
  },
  { id: 'stage', title: 'Drawn on the stage', description: 'A glowing orb that a track moves and colours.' },
  { id: 'device', title: 'Device driver', description: 'Sends a level and cues to a device over UDP.' },
];

/** The SDK is on no registry, so each plugin carries a copy for its tests and its editor. */
const PACKED_SDK = `.sdk/sequoia-sdk-${sdkVersion}.tgz`;

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function manifestOf(id: string, { description }: Template, paths: readonly string[]): object {
  const entries = ENTRIES.map((entry) => [entry, `src/${entry}.ts`] as const);
  return {
    name: `sequoia-plugin-${id}`,
    version: '0.1.0',
    description,
    type: 'module',
    sequoia: {
      id,
      sdk: `^${sdkVersion}`,
      ...Object.fromEntries(entries.filter(([, path]) => paths.includes(path))),
    },
    scripts: { test: 'vitest run', typecheck: 'tsc' },
    devDependencies: {
      '@sequoia/sdk': `file:${PACKED_SDK}`,
      typescript: dependencies.typescript,
      vitest: devDependencies.vitest,
    },
  };
}

/** Writes a new plugin, whose id is the folder's name. Returns that id, and the folder in full. */
export function scaffoldPlugin(givenFolder: string, templateId: string): { id: string; folder: string } {
  const folder = resolve(givenFolder);
  const id = basename(folder);
  const template = TEMPLATES.find((one) => one.id === templateId);
  if (!template) {
    const known = TEMPLATES.map((one) => one.id).join(', ');
    throw new Refusal(`There is no template "${templateId}"; choose one of ${known}`);
  }
  refuseUnfitId(id);
  if (withFile(folder, () => existsSync(folder) && readdirSync(folder).length > 0))
    throw new Refusal(`${folder} is not empty; choose another name`);

  const templates: Record<string, Record<string, string>> = JSON.parse(
    readFileSync(authorFiles.templates, 'utf8'),
  );
  const sources = templates[template.id] ?? {};
  const title = titleOf(id);
  const named = (text: string): string =>
    text.replace(/my-plugin|My plugin/g, (found) => (found === 'my-plugin' ? id : title));
  const files: Record<string, string | Buffer> = {
    ...Object.fromEntries(Object.entries(sources).map(([path, text]) => [path, named(text)])),
    [PACKED_SDK]: readFileSync(authorFiles.packedSdk),
    '.gitignore': 'node_modules/\n',
    'tsconfig.json': asJson({ compilerOptions: COMPILER_OPTIONS, include: ['src'] }),
    // Last, because with this a running app takes the folder for a plugin.
    'package.json': asJson(manifestOf(id, template, Object.keys(sources))),
  };
  withFile(folder, () => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content, { flag: 'wx' });
    }
  });
  return { id, folder };
}
