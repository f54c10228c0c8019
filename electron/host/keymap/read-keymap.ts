import { z } from '@sequoia/sdk';
import { type KeymapProblem, type KeyRule, spellKey } from '@sequoia/sdk/internal';
import {
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { firstIssue } from '../first-issue';

export const KEYMAP_VERSION = 1;

/** What a keymap may name. */
export interface Vocabulary {
  hasCommand(id: string): boolean;
  hasContext(name: string): boolean;
  /** Why a key can't give these arguments to the command, if it can't. */
  argsProblem(id: string, args: object): string | undefined;
}

export const ruleSchema = z.strictObject({
  key: z.string().optional(),
  unbind: z.string().optional(),
  command: z.string(),
  args: z.record(z.string(), z.unknown()).optional(),
  when: z.string().optional(),
  repeats: z.boolean().optional(),
});

const fileSchema = z.looseObject({ version: z.int().min(1).optional(), keys: z.array(z.unknown()) });

const SYNTAX: Readonly<Record<string, string>> = {
  CommaExpected: 'Not JSON: a comma is missing before this',
  ColonExpected: 'Not JSON: a colon is missing',
  ValueExpected: 'Not JSON: a value is missing',
  CloseBraceExpected: 'Not JSON: a closing } is missing',
  CloseBracketExpected: 'Not JSON: a closing ] is missing',
  UnexpectedEndOfString: 'Not JSON: a closing quote is missing',
  InvalidSymbol: 'Not JSON: names and text need straight double quotes',
};

export function parseKeymapTree(text: string, errors: ParseError[] = []): Node | undefined {
  return parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
}

/** A rule's faults, each with the field that it is in. Respells the rule's keys. */
function checkRule(rule: KeyRule, vocabulary: Vocabulary): [field: string, message: string][] {
  const faults: [string, string][] = [];
  for (const field of ['key', 'unbind'] as const) {
    const written = rule[field];
    if (written === undefined) continue;
    rule[field] = spellKey(written) ?? '';
    if (!rule[field]) faults.push([field, `There is no key "${written}"`]);
  }
  const { command, key, unbind, args, when } = rule;
  if (key === undefined && unbind === undefined) faults.push(['key', 'An entry needs "key" or "unbind"']);
  if (!vocabulary.hasCommand(command)) faults.push(['command', `There is no command "${command}"`]);
  if (when !== undefined && !vocabulary.hasContext(when))
    faults.push(['when', `There is no context "${when}"`]);
  const bad = key && (args || !unbind) && vocabulary.argsProblem(command, args ?? {});
  if (bad) faults.push(['args', `Bad arguments for ${command}: ${bad}`]);
  return faults;
}

/** The rules of a keymap, one for each entry and in their order; or none, and what is wrong. */
export function readKeymap(
  text: string,
  vocabulary: Vocabulary,
): { rules: KeyRule[]; problems: KeymapProblem[] } {
  const problems: KeymapProblem[] = [];
  const rules: KeyRule[] = [];
  const report = ({ offset, length }: { offset: number; length: number }, message: string): void =>
    void problems.push({ line: text.slice(0, offset).split(/\r\n?|\n/).length, offset, length, message });

  const errors: ParseError[] = [];
  const root = parseKeymapTree(text, errors);
  // Later syntax errors mostly follow from the first.
  if (errors[0]) report(errors[0], SYNTAX[printParseErrorCode(errors[0].error)] ?? 'Not JSON');
  if (!root || errors[0]) return { rules, problems };

  const nearest = (path: JSONPath): Node =>
    path.length === 0 ? root : (findNodeAtLocation(root, path) ?? nearest(path.slice(0, -1)));
  const value: unknown = getNodeValue(root);
  const file = fileSchema.safeParse(value);
  if (Number(nearest(['version']).value) > KEYMAP_VERSION) {
    report(nearest(['version']), 'This keymap is from a later release of Sequoia Director');
  } else if (!file.success) {
    report(nearest(file.error.issues[0]?.path as JSONPath), 'A keymap is { "version": 1, "keys": [ … ] }');
  } else {
    for (const [i, entry] of file.data.keys.entries()) {
      const { data: rule, error } = ruleSchema.safeParse(entry);
      if (error) {
        const [issue] = error.issues;
        const field = issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path[0];
        report(nearest(['keys', i, String(field)]), firstIssue(error));
        continue;
      }
      for (const [field, message] of checkRule(rule, vocabulary))
        report(nearest(['keys', i, field]), message);
      rules.push(rule);
    }
  }
  return { rules: problems.length > 0 ? [] : rules, problems };
}
