import { type ReactNode, useState } from 'react';
import { t } from '../language/t';

export interface Option {
  label: string;
  /** Shown at the right. */
  detail?: ReactNode;
  /** More words that find it. */
  keywords?: string;
  choose(): void;
}

interface Props {
  name: string;
  options: readonly Option[];
  /** The one to start on. */
  initial?: number;
}

/** Those with all the words, best first: the very label, then labels that begin with them, then the rest. */
function matching(options: readonly Option[], typed: string): Option[] {
  const wanted = typed.trim().toLowerCase();
  if (!wanted) return [...options];
  const rank = ({ label }: Option): number => {
    const text = label.toLowerCase();
    return text === wanted ? 0 : text.startsWith(wanted) ? 1 : text.includes(wanted) ? 2 : 3;
  };
  return options
    .filter(({ label, keywords = '' }) =>
      wanted.split(/\s+/).every((word) => `${label} ${keywords}`.toLowerCase().includes(word)),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** A list that is narrowed by typing, walked with the arrows, and chosen from with Enter. */
export function Chooser({ name, options, initial = 0 }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState(Math.max(0, initial));
  const found = matching(options, typed);
  return (
    <>
      <input
        // biome-ignore lint/a11y/noAutofocus: the list was opened to choose from
        autoFocus
        aria-label={name}
        placeholder={t('Type to narrow the list')}
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setChosen(0);
        }}
        onKeyDown={(event) => {
          const by = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
          if (by === undefined || event.nativeEvent.isComposing) return;
          event.preventDefault();
          if (by === 0) found[chosen]?.choose();
          else setChosen((chosen + by + found.length) % Math.max(1, found.length));
        }}
      />
      <div className="scrolls">
        {found.map((option, i) => (
          <button
            type="button"
            key={options.indexOf(option)}
            className="row"
            tabIndex={-1}
            aria-pressed={i === chosen}
            ref={(element) => void (i === chosen && element?.scrollIntoView({ block: 'nearest' }))}
            onClick={option.choose}
          >
            <span>{option.label}</span>
            {option.detail}
          </button>
        ))}
        {found.length === 0 && (
          <p className="hint">
            {typed ? t('Nothing has those words. Try fewer.') : t('There is nothing to choose from yet.')}
          </p>
        )}
      </div>
    </>
  );
}
