import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { apiNames, apiReport, apiSurface } from '../../scripts/api-surface.mjs';
import { sdkDeclarations } from '../../scripts/declarations.mjs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

let declarations: Map<string, string>;
beforeAll(async () => {
  declarations = await sdkDeclarations();
});

function reportWith(path, before, after) {
  expect(declarations.get(path)).toContain(before);
  return apiReport(new Map(declarations).set(path, declarations.get(path).replace(before, after)));
}

it('has the public surface that sdk/api-report.txt records', () => {
  expect(apiReport(declarations), 'If the change is meant, run `npm run api`').toBe(
    read('../api-report.txt'),
  );
});

it('has each export and member that was ever promised, and no other', () => {
  const promised = read('../../tests/host/promised/sdk.txt').trim().split(/\r?\n/);
  const names = apiNames(declarations);
  const lacking = (some, all) => some.filter((name) => !all.includes(name));
  expect(lacking(promised, names), 'Plugins rely on these; put them back').toEqual([]);
  expect(lacking(names, promised), 'To promise these, run `npm run api`').toEqual([]);
});

it('shows a change to a type that is only mentioned, and none to a comment', () => {
  const report = apiReport(declarations);
  expect(reportWith('plugin/types.d.ts', 'oneShot?: boolean', 'oneShot: boolean')).not.toBe(report);
  expect(reportWith('plugin/types.d.ts', 'fires once a pass', 'fires once')).toBe(report);
});

it("keeps the app's own parts out of the declarations", () => {
  expect([...declarations.keys()].filter((path) => /internal|wire\/|composer|registry/.test(path))).toEqual(
    [],
  );
  expect([...declarations].filter(([, text]) => text.includes('@internal'))).toEqual([]);
});

it('has each export, and each method of a builder or the test kit, in the reference', () => {
  const docs = read('../../docs/sdk.md');
  const spelled = new Set(docs.match(/`[^`\n]+`/g).flatMap((code) => code.match(/\w+/g) ?? []));
  const exports = apiSurface(declarations).entries.flatMap((entry) => entry.exports);
  const methods = exports
    .filter(({ name }) => /Builder$|^Rehearsal$/.test(name))
    .flatMap(({ text }) => text.match(/(?<=^ {4})(?!constructor)\w+(?=[<(])/gm));
  expect(methods).toContain('registerTrack');
  expect([...exports.map(({ name }) => name), ...methods].filter((name) => !spelled.has(name))).toEqual([]);
});
