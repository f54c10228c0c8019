import type { WindowKit } from '@sequoia/sdk/view';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { slotKey } from '../model';
import type { Slot } from './read-board';

/** A slot's source and its stand-in. It takes no key but Esc, so that the digits go on cutting. */
export function SlotMenu({
  kit,
  own,
  slots,
}: {
  kit: WindowKit;
  own: Slot;
  slots: readonly Slot[];
}): ReactNode {
  const { t, CommandButton } = kit;
  const locked = kit.useShowMode();
  const [open, setOpen] = useState(false);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!open) return;
    const stop = new AbortController();
    const first = { capture: true, signal: stop.signal };
    addEventListener(
      'pointerdown',
      ({ target }) => ref.current?.contains(target as Node) || setOpen(false),
      first,
    );
    addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        setOpen(false);
      },
      first,
    );
    return () => stop.abort();
  }, [open]);

  const { slot, shot, standIn } = own;
  const name = t('Source and stand-in of slot {0}', slotKey(slot));
  const working = slots.filter((one) => one.slot !== slot && one.shot && !one.standIn);
  return (
    <div ref={ref} className="slot-more">
      <button
        type="button"
        title={name}
        aria-label={name}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        ⋯
      </button>
      {open && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: it only hears its buttons' clicks, which keys make too
        <fieldset
          className="slot-menu"
          aria-label={name}
          data-side={slot > 5 ? 'right' : 'left'}
          onClick={() => setOpen(false)}
        >
          {!locked && (
            <button type="button" onClick={() => kit.run('source.open', { slot })}>
              {t('Source: a device or a video…')}
            </button>
          )}
          <CommandButton command="source.bank">{t('Bank from videos…')}</CommandButton>
          {standIn && (
            <CommandButton command="camera.restore" args={{ slot }}>
              <b className="warning">{t('Bring it back')}</b>
            </CommandButton>
          )}
          {shot && working.length > 0 && <h3>{t('If it dies, replace it with')}</h3>}
          {shot &&
            working.map((one) => (
              <button
                key={one.slot}
                type="button"
                className="shot-label"
                onClick={() => kit.run('camera.substitute', { slot, with: one.slot })}
              >
                <b style={{ background: one.shot?.color }}>{slotKey(one.slot)}</b>
                <span>{one.shot?.name}</span>
              </button>
            ))}
        </fieldset>
      )}
    </div>
  );
}
