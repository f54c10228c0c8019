import type { KeyBinding } from '../plugin/command';

/**
 * One difference from the default keys. `key` adds a key and `unbind` takes a default one away. With both,
 * the new key replaces the old, and keeps whatever the rule doesn't say.
 */
export interface KeyRule {
  command: string;
  key?: string;
  unbind?: string;
  args?: object;
  when?: string;
  repeats?: boolean;
}

export interface KeymapProblem {
  /** From 1. */
  line: number;
  offset: number;
  length: number;
  message: string;
}

export interface KeymapState {
  path: string;
  text: string;
  /** None while there are problems, so that the defaults apply. */
  rules: KeyRule[];
  problems: KeymapProblem[];
}

export interface KeyedCommand {
  id: string;
  keys: readonly KeyBinding[];
  /** It has its keys only at times, and shares them with whichever command has them otherwise. */
  conditional?: boolean;
}

export interface KeyClaim {
  id: string;
  binding: KeyBinding;
  /** The place in the keymap of the rule that made it; -1 for a default. */
  rule: number;
}

/** A command's keys under the rules, including any that it loses to another command. */
export function claimsOf({ id, keys }: KeyedCommand, rules: readonly KeyRule[]): KeyClaim[] {
  const gone = new Set<KeyBinding>();
  const added: KeyClaim[] = [];
  for (const [rule, { command, key, unbind, ...given }] of rules.entries()) {
    if (command !== id) continue;
    const named = keys.filter((binding) => binding.key === unbind);
    const inContext = named.filter(({ when }) => when === given.when);
    const old = given.when && inContext.length > 0 ? inContext : named;
    for (const binding of old) gone.add(binding);
    if (key === undefined) continue;
    const args = JSON.stringify(given.args ?? old[0]?.args ?? {});
    const like = keys.find((binding) => JSON.stringify(binding.args ?? {}) === args);
    for (const replaced of old.length > 0 ? old : [undefined]) {
      const binding = { repeats: like?.repeats, ...replaced, title: like?.title, ...given, key };
      added.push({ id, binding, rule });
    }
  }
  // The user's own come first, and so are the ones that buttons show.
  return [...added, ...keys.filter((one) => !gone.has(one)).map((binding) => ({ id, binding, rule: -1 }))];
}

/** Each set of claims to one key in one context. The first has it: the latest rule, or else the first default. */
export function conflictsOf(commands: readonly KeyedCommand[], rules: readonly KeyRule[]): KeyClaim[][] {
  const byKey = new Map<string, KeyClaim[]>();
  for (const claim of commands.flatMap((one) => (one.conditional ? [] : claimsOf(one, rules)))) {
    const place = `${claim.binding.key} ${claim.binding.when ?? ''}`;
    byKey.set(place, [...(byKey.get(place) ?? []), claim]);
  }
  return [...byKey.values()]
    .filter((claims) => claims.length > 1)
    .map((claims) => claims.sort((a, b) => b.rule - a.rule));
}

/** The commands with the keys that work. */
export function applyKeymap<Command extends KeyedCommand>(
  commands: readonly Command[],
  rules: readonly KeyRule[],
): Command[] {
  if (rules.length === 0) return [...commands];
  const lost = conflictsOf(commands, rules).flatMap(([winner, ...others]) =>
    others.filter(({ rule }) => rule < (winner?.rule ?? -1)),
  );
  const works = ({ id, rule, binding: { key, when } }: KeyClaim): boolean =>
    !lost.some(
      (one) => one.id === id && one.rule === rule && one.binding.key === key && one.binding.when === when,
    );
  return commands.map((command) => ({
    ...command,
    keys: claimsOf(command, rules)
      .filter(works)
      .map(({ binding }) => binding),
  }));
}

/** One of these always holds. */
export const WINDOW_CONTEXTS: readonly string[] = ['editing', 'recording', 'show'];

/** The window's own, and those that the commands' keys name. */
export function contextsOf(commands: readonly KeyedCommand[]): string[] {
  const named = commands.flatMap(({ keys }) => keys.flatMap(({ when }) => when ?? []));
  return [...new Set([...WINDOW_CONTEXTS, ...named])];
}
