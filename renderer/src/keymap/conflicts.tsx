import type { KeyClaim } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { keyLabel } from '../keys/key-names';
import { t } from '../language/t';
import type { Action } from './actions';

export function Conflicts({ conflicts, actions }: { conflicts: KeyClaim[][]; actions: Action[] }): ReactNode {
  const { mac } = useApp().commands;
  const titleOf = ({ id, rule, binding }: KeyClaim): string =>
    actions.find(
      (action) =>
        action.id === id && action.claims.some((one) => one.rule === rule && one.binding.key === binding.key),
    )?.title ?? id;
  return (
    <div className={`key-conflicts scrolls ${conflicts.length > 0 ? 'warning' : 'hint'}`} aria-live="polite">
      <b>{conflicts.length > 0 ? t('Conflicts: {0}', conflicts.length) : t('No conflicts')}</b>
      {conflicts.map(
        ([winner, ...others]) =>
          winner && (
            <p key={`${winner.binding.key} ${winner.binding.when}`}>
              {t(
                '{0} runs “{1}”, and not “{2}”',
                keyLabel(winner.binding.key, mac),
                titleOf(winner),
                others.map(titleOf).join('”, “'),
              )}
            </p>
          ),
      )}
    </div>
  );
}
