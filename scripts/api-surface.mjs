/** What the SDK's declarations promise to plugins: each entry's exports, and every type that those mention. */
import { posix } from 'node:path';
import { parseSync } from 'vite';
import { ENTRIES } from './declarations.mjs';

/** The nodes under these keys name another declaration. */
const REFERRING = ['typeName', 'exprName', 'expression', 'superClass'];

/** One declaration file's names: what it declares, what it imports, and what it exports. */
function readModule(path, text) {
  const { program, comments } = parseSync(path, text);
  const module = { path, text, comments, declared: new Map(), imported: new Map(), exported: new Map() };
  for (const statement of program.body) {
    if (statement.type === 'ExportAllDeclaration') throw new Error(`${path}: name each export, without *`);
    const from = statement.source?.value;
    for (const { local, imported, exported } of statement.specifiers ?? []) {
      if (exported) module.exported.set(exported.name, { from, name: local.name });
      else module.imported.set(local.name, { from, name: imported?.name });
    }
    const node = statement.declaration ?? statement;
    for (const { id } of node.declarations ?? [node]) {
      if (!id) continue;
      module.declared.set(id.name, [...(module.declared.get(id.name) ?? []), node]);
      if (statement.declaration) module.exported.set(id.name, { name: id.name });
    }
  }
  return module;
}

function referencesIn(node, found = []) {
  if (typeof node !== 'object' || node === null) return found;
  if (node.type === 'TSImportType') found.push({ from: node.source.value, name: node.qualifier?.name });
  for (const [key, inner] of Object.entries(node)) {
    if (REFERRING.includes(key) || (key === 'key' && node.computed)) found.push({ name: inner?.name });
    referencesIn(inner, found);
  }
  return found;
}

/** Without comments and private members, so that neither counts as a change. */
function textOf({ text, comments }, { start, end }) {
  let kept = text.slice(start, end);
  for (const comment of comments.filter((one) => one.start >= start && one.end <= end).reverse())
    kept = kept.slice(0, comment.start - start) + kept.slice(comment.end - start);
  const lines = kept.replace(/^declare /, '').split('\n');
  return lines.filter((line) => line.trim() && !/^\s*private (?!constructor)/.test(line)).join('\n');
}

/** For each entry, its exports as `{ name, text }`; and in `others`, what they mention that no entry exports. */
export function apiSurface(declarations) {
  const modules = new Map([...declarations].map(([path, text]) => [path, readModule(path, text)]));
  const resolve = (module, { from, name }) => {
    if (from === undefined) {
      if (module.declared.has(name)) return { module, name, nodes: module.declared.get(name) };
      return module.imported.has(name) ? resolve(module, module.imported.get(name)) : undefined;
    }
    if (!from.startsWith('.')) return { name, library: from };
    const other = modules.get(posix.join(posix.dirname(module.path), from).replace(/\.js$/, '.d.ts'));
    if (!other?.exported.has(name))
      throw new Error(`${module.path} needs ${name} of ${from}, which is internal`);
    return resolve(other, other.exported.get(name));
  };
  const reached = new Map();
  const reach = (found) => {
    if (!found?.nodes || reached.has(found.nodes)) return;
    reached.set(found.nodes, found);
    for (const reference of referencesIn(found.nodes)) reach(resolve(found.module, reference));
  };
  const describe = ({ module, name, nodes, library }, as = name) => {
    const text = nodes?.map((node) => textOf(module, node)).join('\n') ?? `${name} of '${library}'`;
    return { name: as, text: as === name ? text : `${as} is ${text}` };
  };
  const byName = (a, b) => a.name.localeCompare(b.name, 'en') || a.text.localeCompare(b.text, 'en');

  const named = new Set();
  const entries = ENTRIES.map(({ subpath, module: path }) => {
    const module = modules.get(`${path}.d.ts`);
    const exports = [...module.exported].map(([name, reference]) => {
      const found = resolve(module, reference);
      reach(found);
      named.add(found.nodes);
      return describe(found, name);
    });
    return { name: posix.join('@sequoia/sdk', subpath), exports: exports.sort(byName) };
  });
  const others = [...reached.values()].filter(({ nodes }) => !named.has(nodes)).map((one) => describe(one));
  return { entries, others: others.sort(byName) };
}

/** The text of sdk/api-report.txt. */
export function apiReport(declarations) {
  const { entries, others } = apiSurface(declarations);
  const parts = [...entries, { name: 'Mentioned above, and not exported', exports: others }].flatMap(
    ({ name, exports }) => [`======== ${name} ========`, ...exports.map(({ text }) => text)],
  );
  const heading =
    'The public surface of the SDK, which later releases have to keep. `npm run api` writes this file.';
  return `${[heading, ...parts].join('\n\n')}\n`;
}

/** A line for each export, after its entry, and for each member, after its type. `?` marks one that is optional. */
export function apiNames(declarations) {
  const { entries, others } = apiSurface(declarations);
  const exported = entries.flatMap((entry) => entry.exports.map(({ name }) => `${entry.name} ${name}`));
  const members = [...entries.flatMap((entry) => entry.exports), ...others].flatMap(({ name, text }) =>
    [...text.matchAll(/^ +(?:(?:static|readonly|get|set) )*(\w+\??)(?=[:(<])/gm)].map(
      ([, member]) => `${name} ${member}`,
    ),
  );
  return [...new Set([...exported, ...members])].sort();
}
