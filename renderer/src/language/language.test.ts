import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from '@sequoia/sdk';
import { describe, expect, it } from 'vitest';
import { sourceStrings } from '../../../tests/support/source-strings';
import { inWords } from '../inspector/schema-fields';
import { languageFor } from './language';
import { Translator } from './translator';
import { chinese } from './zh-cn';
import { composed } from './zh-cn/composed';

const at = (...path) => join(import.meta.dirname, '../../..', ...path);

const app = {
  name: 'the app',
  catalogue: chinese,
  ...sourceStrings(at('renderer/src'), at('electron/host'), at('sdk/src')),
};
const plugins = await Promise.all(
  readdirSync(at('plugins')).map(async (name) => {
    const { all, shown } = sourceStrings(at('plugins', name, 'src'));
    const { description } = JSON.parse(readFileSync(at('plugins', name, 'package.json'), 'utf8'));
    const own = await import(at('plugins', name, 'src/zh-cn.ts'));
    return { name, catalogue: own.chinese, all: all.add(description), shown: shown.add(description) };
  }),
);

describe.each([app, ...plugins])('$name', ({ catalogue, all, shown }) => {
  it("has Chinese for every t('…'), title, description, label and refusal", () => {
    expect(shown.size).toBeGreaterThan(2);
    expect([...shown].filter((english) => !(english in catalogue || english in chinese))).toEqual([]);
  });

  it('has no entry that nothing spells', () => {
    // Fields and options with no title are shown by their names, some of which are the SDK's.
    const names = new Set([...all, ...app.all].map(inWords));
    const used = (english) =>
      all.has(english) || english in composed || english.split(': ').every((part) => names.has(part));
    expect(Object.keys(catalogue).filter((english) => !used(english))).toEqual([]);
  });

  it('has the same placeholders in both languages', () => {
    const places = (text) => [...new Set(text.match(/(?<=\{)\d(?=\*?\})/g))].sort();
    for (const [english, translated] of Object.entries(catalogue))
      expect(places(translated), english).toEqual(places(english));
  });
});

it('translates the cause within a message, but not the names', () => {
  const translator = new Translator();
  translator.add(chinese);
  expect(translator.finished('Save: it is empty. Its latest backup is Open')).toBe(
    'Save：文件为空。最新的备份是 Open',
  );
  expect(translator.finished('Play is being recorded; stop it to change song')).toBe(
    '正在录制 Play；停止后才能切换歌曲',
  );
  expect(translator.finished(`bpm: ${z.number().max(9).safeParse(10).error.issues[0].message}`)).toBe(
    'bpm：不能大于 9',
  );
  expect(translator.finished('fog: no such thing')).toBe('fog: no such thing');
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
    'line {0}: {1}': '第 {0} 行：{1*}',
    'Track {0} (in {1}) is locked': '{1}的轨道{0}已锁定',
  });
  expect(translator.finished('Track Save (in $& {0}) is locked')).toBe('$& {0}的轨道Save已锁定');
  expect(translator.finished('a.edl: line 3: Save is locked')).toBe('a.edl: 第 3 行：Save已锁定');
  expect(translator.finished('End of the song')).toBe('End of the song');
  expect(translator.format('{0} is locked', ['Save'])).toBe('Save已锁定');
});
