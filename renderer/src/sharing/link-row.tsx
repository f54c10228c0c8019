import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../language/t';

const COPIED_MS = 1500;

/** An address, with a button that copies it. */
export function LinkRow({ name, link }: { name: string; link: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  const text = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = (): void =>
    void navigator.clipboard.writeText(link).then(
      () => setCopied(true),
      // Without leave to use the clipboard, it is left selected for the user to copy.
      () => text.current && getSelection()?.selectAllChildren(text.current),
    );
  return (
    <div className="link-row">
      <small title={name}>{name}</small>
      <code ref={text}>{link}</code>
      <button type="button" aria-label={t('Copy the link for {0}', name)} onClick={copy}>
        {copied ? t('Copied') : t('Copy')}
      </button>
    </div>
  );
}
