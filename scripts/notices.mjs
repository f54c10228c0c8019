/** dist/third-party-notices.txt: the licence of every package that the build copies anything from. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { root } from './prepare.mjs';

const PACKAGE = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE = /^(licen[cs]e|copying|notice|thirdpartynotices)\b/i;
const ONLY_TYPES = /^@types\/|^type-fest$/;
/** three carries copies of other libraries without their licences, which these packages have. */
const INSIDE_THREE = { draco: 'draco3d', meshopt: 'meshoptimizer', fflate: 'fflate' };
const RULE = '='.repeat(100);

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function findPackage(from, name) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(join(folder, 'package.json'))) return folder;
  return dirname(from) === from ? undefined : findPackage(dirname(from), name);
}

function noticeOf(folder) {
  const { name, version, license, repository } = readJson(join(folder, 'package.json'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  const source = repository?.url ?? repository ?? `npm pack ${name}@${version}`;
  return { title: `${name} ${version}`, license, source, text: texts.join('\n\n') };
}

export class Notices {
  folders = new Set();

  /** With what the package depends on, because some packages come with that bundled in. */
  addCode(path) {
    const [, library] = /three[\\/]examples[\\/]jsm[\\/]libs[\\/]([a-z]+)/.exec(path) ?? [];
    if (library) {
      if (!INSIDE_THREE[library]) throw new Error(`${path} is bundled; add its library to INSIDE_THREE`);
      this.addCode(findPackage(root, INSIDE_THREE[library]));
    }
    const [folder] = PACKAGE.exec(path) ?? [];
    if (!folder || this.folders.has(folder) || !existsSync(join(folder, 'package.json'))) return;
    this.folders.add(folder);
    for (const name of Object.keys(readJson(join(folder, 'package.json')).dependencies ?? {}))
      if (!ONLY_TYPES.test(name)) this.addCode(findPackage(folder, name) ?? '');
  }

  esbuildPlugin() {
    const setup = (build) => {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        for (const path of Object.keys(metafile?.inputs ?? {})) this.addCode(resolve(root, path));
      });
    };
    return { name: 'notices', setup };
  }

  vitePlugin() {
    const generateBundle = (_options, bundle) => {
      for (const file of Object.values(bundle))
        for (const path of file.moduleIds ?? file.originalFileNames)
          this.addCode(resolve(root, 'renderer', path));
    };
    return { name: 'notices', generateBundle };
  }

  /** Once the rest is built: it also reads what the plugins were compiled from, and whose types the studio has. */
  write() {
    for (const name of readdirSync(join(root, 'dist/precompiled')))
      for (const path of readJson(join(root, 'dist/precompiled', name)).sources)
        this.addCode(resolve(root, 'plugins', name.split('.')[0], path));
    for (const path of Object.keys(readJson(join(root, 'dist/sdk-types.json'))))
      if (!path.includes('@sequoia/')) this.folders.add(PACKAGE.exec(join(root, path))[0]);

    const notices = [...this.folders].map(noticeOf).sort((a, b) => a.title.localeCompare(b.title, 'en'));
    const parts = notices.map(({ title, license, source, text }) => {
      const alike = notices.find((other) => other.text && other.license === license);
      if (!text && !alike)
        throw new Error(`${title} is bundled, and the text of its licence (${license}) is missing`);
      const terms =
        text || `Its package has no licence file. The terms are as given here for ${alike.title}.`;
      return `${RULE}\n${title} (${license})\nSource: ${source}\n\n${terms}\n`;
    });
    const heading = 'Sequoia Director contains parts of these packages, each under its own licence.\n';
    writeFileSync(join(root, 'dist/third-party-notices.txt'), [heading, ...new Set(parts)].join('\n'));
  }
}
