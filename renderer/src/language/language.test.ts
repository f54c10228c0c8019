import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { languageFor } from './language';
import { Translator } from './translator';
import { chinese } from './zh-cn';

const FOLDERS = ['controls', 'files', 'keymap', 'keys', 'language', 'layout', 'notices', 'sheets'];
const NOT_YET = /palette\.tsx$/;
const LITERAL = /\bt\(\s*(['"])((?:\\.|(?!\1).)*)\1/g;

it("has Chinese for every literal t('…')", () => {
  const literals = FOLDERS.map((folder) => join(import.meta.dirname, '..', folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !NOT_YET.test(path))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(LITERAL)])
    .map((match) => match[2].replace(/\\(.)/g, '$1'));
  expect(literals).toContain('No show is open');
  expect(literals.filter((english) => !Object.hasOwn(chinese, english))).toEqual([]);
});

it('has the same placeholders in both languages', () => {
  const places = (text) => [...new Set(text.match(/\{\d\}/g))].sort();
  for (const [english, translated] of Object.entries(chinese))
    expect(places(translated), english).toEqual(places(english));
});

it('follows the first system language that it has, unless one is chosen', () => {
  expect(languageFor('system', ['fr', 'zh-Hans-SG', 'en'])).toBe('zh-CN');
  expect(languageFor('system', ['en-GB', 'zh'])).toBe('en');
  expect(languageFor('system', ['fr'])).toBe('en');
  expect(languageFor('en', ['zh-CN'])).toBe('en');
});

it("fits a finished message to the most exact entry, and leaves the user's words in it alone", () => {
  const translator = new Translator();
  translator.add({
    Save: '保存',
    '{0} of {1}': '{1}的{0}',
    '{0} is locked': '{0}已锁定',
    'Track {0} (in {1}) is locked': '{1}的轨道{0}已锁定',
  });
  expect(translator.finished('Track Save (in $& {0}) is locked')).toBe('$& {0}的轨道Save已锁定');
  expect(translator.finished('End of the song')).toBe('End of the song');
  expect(translator.format('{0} is locked', ['Save'])).toBe('Save已锁定');
});
