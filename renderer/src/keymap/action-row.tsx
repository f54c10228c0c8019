import type { KeyClaim } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { keyLabel } from '../keys/key-names';
import { t } from '../language/t';
import type { Action } from './actions';
import { contextLabel } from './command-groups';

interface Props {
  action: Action;
  elementId: string;
  chosen: boolean;
  conflicts: KeyClaim[][];
  onChoose(): void;
  onChange(): void;
  onUnbind(claim: KeyClaim): void;
}

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

export function ActionRow({ action, elementId, chosen, conflicts, ...on }: Props): ReactNode {
  const { mac } = useApp().commands;
  const contested = ({ key, when }: KeyClaim['binding']): boolean =>
    conflicts.some(([first]) => first?.binding.key === key && first.binding.when === when);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the search field has its keys
    <div
      id={elementId}
      role="option"
      aria-selected={chosen}
      ref={chosen ? reveal : undefined}
      onClick={on.onChoose}
      onDoubleClick={on.onChange}
    >
      <span>{action.title}</span>
      {action.rules.length > 0 && <i>{t('Changed')}</i>}
      {action.claims.map((claim) => {
        const { key, when } = claim.binding;
        return (
          <kbd
            key={`${key} ${when} ${claim.rule}`}
            className={contested(claim.binding) ? 'warning' : undefined}
          >
            {keyLabel(key, mac)}
            {when && <small>{contextLabel(when)}</small>}
            {chosen && (
              <button
                type="button"
                aria-label={t('Unbind {0}', keyLabel(key, mac))}
                onClick={() => on.onUnbind(claim)}
              >
                ×
              </button>
            )}
          </kbd>
        );
      })}
      <code>{action.id}</code>
    </div>
  );
}
