import type { KeyClaim } from '@sequoia/sdk/internal';
import { spellKey } from '@sequoia/sdk/internal';
import { type ReactNode, useState } from 'react';
import { useApp } from '../app';
import { keyLabel } from '../keys/key-names';
import { namesOfEvent } from '../keys/key-press';
import { t } from '../language/t';
import { type Action, rivalsFor } from './actions';

const KEPT_BY_SYSTEM = /^(Ctrl\+(Shift\+)?[TWQ]|Alt\+F4)$/;

interface Props {
  action: Action;
  actions: readonly Action[];
  when: string | undefined;
  /** `taken` are the other commands' claims to the key, if the user chose to take it from them. */
  onKey(key: string, taken: KeyClaim[]): void;
  onCancel(): void;
}

const focus = (element: HTMLElement | null): void => element?.focus();

/** Waits for a key, and asks before it takes one that is in use. */
export function KeyPrompt({ action, actions, when, onKey, onCancel }: Props): ReactNode {
  const { mac } = useApp().commands;
  const [pressed, setPressed] = useState('');
  const rivals = rivalsFor(actions, action, { key: pressed, when });
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form
    <div
      className="key-prompt"
      role="group"
      aria-label={action.title}
      aria-live="polite"
      tabIndex={-1}
      ref={focus}
      onKeyDown={(event) => {
        // Nothing that is pressed here may reach the show.
        event.stopPropagation();
        if (event.key === 'Escape' && !event.shiftKey) onCancel();
        // A key that is still held would answer the question that it raised.
        else if (event.repeat) event.preventDefault();
        else if (event.target === event.currentTarget && event.key !== 'Tab') {
          event.preventDefault();
          const key = namesOfEvent(event.nativeEvent, mac).find((name) => spellKey(name) === name);
          if (!key) return;
          if (KEPT_BY_SYSTEM.test(key) || rivalsFor(actions, action, { key, when }).length > 0)
            setPressed(key);
          else onKey(key, []);
        }
      }}
    >
      {rivals.length > 0 ? (
        <>
          <span className="warning">
            {t(
              '{0} is taken by “{1}”.',
              keyLabel(pressed, mac),
              [...new Set(rivals.map((rival) => rival.action.title))].join('”, “'),
            )}
          </span>
          <button
            type="button"
            className="primary"
            ref={focus}
            onClick={() =>
              onKey(
                pressed,
                rivals.map(({ claim }) => claim),
              )
            }
          >
            {t('Take the key')}
          </button>
          <button type="button" onClick={() => onKey(pressed, [])}>
            {t('Keep both')}
          </button>
        </>
      ) : (
        <span>
          {pressed
            ? t('The browser or the system keeps {0}. Press another key.', keyLabel(pressed, mac))
            : t('Press the key for “{0}”', action.title)}
        </span>
      )}
      <button type="button" onClick={onCancel}>
        {t('Cancel')} <kbd>Esc</kbd>
      </button>
    </div>
  );
}
