import {
  type CommandSummary,
  claimsOf,
  type KeyClaim,
  type KeyRule,
  sameJson,
  WINDOW_CONTEXTS,
} from '@sequoia/sdk/internal';
import { translate } from '../language/t';

/** A command with one set of arguments: a row of the keymap editor. */
export interface Action {
  id: string;
  args: object;
  title: string;
  /** The context of its default key. */
  when?: string;
  claims: KeyClaim[];
  /** The rules that make it differ from the defaults. */
  rules: KeyRule[];
}

/** Every command, once for each set of arguments that a key gives it. */
export function actionsOf(commands: readonly CommandSummary[], rules: readonly KeyRule[]): Action[] {
  return commands.flatMap((command) => {
    const { id, keys } = command;
    const claims = claimsOf(command, rules);
    const given = [...keys, ...claims.map(({ binding }) => binding)].map(
      ({ args }) => (args ?? {}) as object,
    );
    const distinct = given.filter((args, i) => given.findIndex((one) => sameJson(one, args)) === i);
    return (distinct.length > 0 ? distinct : [{}]).map((args) => {
      const defaults = keys.filter((binding) => sameJson(binding.args ?? {}, args));
      const own = claims.filter(({ binding }) => sameJson(binding.args ?? {}, args));
      const values = Object.values(args).map((value) => JSON.stringify(value).replaceAll('"', ''));
      const named = defaults[0]?.title;
      const alone = named && keys.every((one) => one.title !== named || defaults.includes(one));
      return {
        id,
        args,
        title: [translate(named ?? command.title), ...(alone ? [] : values)].join(' · '),
        when: defaults[0]?.when,
        claims: own,
        rules: rules.filter(
          (rule, i) =>
            own.some((claim) => claim.rule === i) ||
            (rule.command === id && defaults.some(({ key }) => key === rule.unbind)),
        ),
      };
    });
  });
}

export function unbinding(rules: readonly KeyRule[], claims: readonly KeyClaim[]): KeyRule[] {
  const kept = rules.flatMap((rule, i) => {
    if (!claims.some((claim) => claim.rule === i)) return rule;
    const { command, unbind, when } = rule;
    return unbind === undefined ? [] : { command, unbind, when };
  });
  const defaults = claims.filter(({ rule }) => rule < 0);
  return [
    ...kept,
    ...defaults.map(({ id, binding }) => ({ command: id, unbind: binding.key, when: binding.when })),
  ];
}

/** Gives an action a key, in place of the claims in `dropped`, which may be its own or others'. */
export function binding(
  rules: readonly KeyRule[],
  { id, args, claims }: Action,
  { key, when }: { key: string; when?: string },
  dropped: readonly KeyClaim[],
): KeyRule[] {
  const same = claims.find(({ binding: had }) => had.key === key && had.when === when);
  const rest = unbinding(
    rules,
    dropped.filter((claim) => claim !== same),
  );
  return same ? rest : [...rest, { command: id, key, args: sameJson(args, {}) ? undefined : args, when }];
}

/** The other actions' claims to a key, in any context where the two would meet. */
export function rivalsFor(
  actions: readonly Action[],
  action: Action,
  { key, when }: { key: string; when?: string },
): { action: Action; claim: KeyClaim }[] {
  // A panel's context is meant to outrank the usual keys, but one of these two always holds.
  const meet = (other?: string): boolean =>
    other === when || (!(other && when) && WINDOW_CONTEXTS.includes(other ?? when ?? ''));
  return actions
    .filter((other) => other !== action)
    .flatMap((other) => other.claims.map((claim) => ({ action: other, claim })))
    .filter(({ claim }) => claim.binding.key === key && meet(claim.binding.when));
}
