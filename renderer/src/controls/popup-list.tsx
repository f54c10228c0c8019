import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { t } from '../language/t';
import './popup-list.css';

export interface PopupItem {
  label: string;
  detail?: string;
  /** The key that does the same, as it is printed. */
  shortcut?: string;
  color?: string;
  /** The list opens on it. */
  current?: boolean;
  /** It may be chosen again and again, so the list stays open. */
  repeats?: boolean;
  choose(event: { timeStamp: number }): unknown;
}

interface Props {
  label: string;
  items: readonly PopupItem[];
  /** Typing narrows the list. Without this, keys that the list has no use for go to the show. */
  searchable?: boolean;
  /** `byKey` is false if it was a click or a loss of focus. */
  onClose(byKey: boolean): void;
}

const EDGE = 6;

/** Opens under the element that it is in, or over it where there is more room. */
function place(popup: HTMLElement, anchor: DOMRect): void {
  const below = innerHeight - anchor.bottom - EDGE;
  const above = anchor.top - EDGE;
  const under = popup.offsetHeight <= below || below >= above;
  Object.assign(popup.style, {
    left: `${Math.max(EDGE, Math.min(anchor.left, innerWidth - popup.offsetWidth - EDGE))}px`,
    top: under ? `${anchor.bottom + 2}px` : 'auto',
    bottom: under ? 'auto' : `${innerHeight - anchor.top + 2}px`,
    maxHeight: `${Math.min(360, under ? below : above)}px`,
  });
}

/** A short list to choose from, beside its parent element. It goes as soon as it loses the focus. */
export function PopupList({ label, items, searchable, onClose }: Props): ReactNode {
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState('');
  const [moved, setAt] = useState<number>();
  const at =
    moved ??
    Math.max(
      0,
      items.findIndex((item) => item.current),
    );
  const wanted = search.normalize('NFKC').trim().toLowerCase();
  const shown = items.filter((item) => `${item.label} ${item.detail ?? ''}`.toLowerCase().includes(wanted));

  useLayoutEffect(() => {
    const popup = ref.current;
    if (!popup?.parentElement) return;
    popup.showPopover();
    place(popup, popup.parentElement.getBoundingClientRect());
    popup.querySelector<HTMLElement>('input, [role="listbox"]')?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, at]);

  const choose = (item: PopupItem | undefined, event: { timeStamp: number }, byKey: boolean): void => {
    if (!item) return;
    if (!item.repeats) onClose(byKey);
    item.choose(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' || event.key === 'Tab') onClose(true);
    else if (event.key === 'Enter') choose(shown[at], event, true);
    else if (event.key === 'ArrowDown') setAt((at + 1) % Math.max(1, shown.length));
    else if (event.key === 'ArrowUp') setAt(at > 0 ? at - 1 : Math.max(0, shown.length - 1));
    else return;
    event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what happens in the field and the list
    <div
      ref={ref}
      popover="manual"
      className="popup-list"
      onKeyDown={onKeyDown}
      onBlur={() => onClose(false)}
      onMouseDown={(event) => {
        event.stopPropagation();
        if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
      }}
    >
      {searchable && (
        <input
          role="combobox"
          aria-label={label}
          aria-expanded="true"
          aria-controls={id}
          aria-activedescendant={`${id}-${at}`}
          placeholder={t('Type to find…')}
          spellCheck={false}
          value={search}
          onChange={(event) => {
            setSearch(event.target.value);
            setAt(0);
          }}
        />
      )}
      <div id={id} role="listbox" tabIndex={-1} aria-label={label} aria-activedescendant={`${id}-${at}`}>
        {shown.map((item, i) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys
          <div
            key={i}
            id={`${id}-${i}`}
            role="option"
            aria-selected={i === at}
            onPointerMove={() => setAt(i)}
            onClick={(event) => choose(item, event, false)}
          >
            {item.color && <i style={{ background: item.color }} />}
            <span>{item.label}</span>
            {item.detail && <small>{item.detail}</small>}
            {item.shortcut && <kbd>{item.shortcut}</kbd>}
          </div>
        ))}
        {wanted && shown.length === 0 && <p className="hint">{t('Nothing matches')}</p>}
      </div>
    </div>
  );
}
