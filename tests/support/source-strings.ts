import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from 'vite';

/** What a piece of source may spell, with `{0}`, `{1}`… for a template's values. Both sides of a choice count. */
function spellings(node): string[] {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? [node.value] : [];
  if (node?.type === 'ConditionalExpression')
    return [...spellings(node.consequent), ...spellings(node.alternate)];
  if (node?.type !== 'TemplateLiteral') return [];
  let texts = [''];
  let place = 0;
  for (const [i, { value, tail }] of node.quasis.entries()) {
    const { consequent, alternate } = node.expressions[i] ?? {};
    const worded = consequent?.type === 'Literal' && alternate.type === 'Literal';
    const ends = tail ? [''] : worded ? [consequent.value, alternate.value] : [`{${place++}}`];
    texts = texts.flatMap((text) => ends.map((end) => text + value.cooked + end));
  }
  return texts;
}

const SHOWN_ARGUMENTS = ['t', 'Refusal', 'notify', 'describe', 'refuseWhileRecording'];
const SHOWN_PROPERTIES = ['title', 'description', 'label'];

/** Of the source under some folders: every string and name in it, and the strings that are plainly for the user. */
export function sourceStrings(...folders: string[]): { all: Set<string>; shown: Set<string> } {
  const all = new Set<string>();
  const shown = new Set<string>();
  const visit = (node) => {
    if (typeof node !== 'object' || node === null) return;
    for (const text of node.type === 'Identifier' ? [node.name] : spellings(node)) all.add(text);
    const called = node.callee?.name ?? node.callee?.property?.name;
    const given = SHOWN_ARGUMENTS.includes(called)
      ? node.arguments[0]
      : SHOWN_PROPERTIES.includes(node.key?.name) && node.value;
    for (const text of spellings(given)) if (/[a-z]/i.test(text)) shown.add(text);
    Object.values(node).forEach(visit);
  };
  for (const folder of folders) {
    for (const name of readdirSync(folder, { recursive: true })) {
      if (!/(?<!\.test|\.fixture)\.tsx?$/.test(name) || name.includes('zh-cn')) continue;
      visit(parseSync(name, readFileSync(join(folder, name), 'utf8')).program);
    }
  }
  return { all, shown };
}
