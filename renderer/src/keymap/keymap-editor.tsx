import { type ReactNode, useState } from 'react';
import { useApp } from '../app';
import { t } from '../language/t';
import { useCell } from '../replica/signal';
import { Sheet } from '../sheets/sheet';
import { CommandList } from './command-list';
import { JsonTab } from './json-tab';
import { askKeymap } from './keymap-link';
import './keymap.css';

export function KeymapEditor(): ReactNode {
  const { replica, notices } = useApp();
  const keymap = useCell(replica.keymap);
  const broken = keymap.problems.length > 0;
  const [json, setJson] = useState(broken);
  const [resetting, setResetting] = useState(false);
  const reset = (): void => {
    setResetting(!resetting);
    if (resetting) {
      askKeymap({ action: 'saveText', base: keymap.text }).catch((error: Error) =>
        notices.show('refusal', error.message),
      );
    }
  };
  const tools = (
    <>
      <button type="button" aria-pressed={!json} onClick={() => setJson(false)}>
        {t('Commands')}
      </button>
      <button type="button" aria-pressed={json} onClick={() => setJson(true)}>
        JSON
      </button>
      <button
        type="button"
        className={resetting ? 'warning' : 'quiet'}
        disabled={!broken && keymap.rules.length === 0}
        onClick={reset}
        onBlur={() => setResetting(false)}
      >
        {resetting ? t('Really reset all?') : t('Reset all keys')}
      </button>
    </>
  );
  return (
    <Sheet title={t('Keymap')} className="keymap-editor" tools={tools}>
      {json ? <JsonTab keymap={keymap} /> : <CommandList keymap={keymap} />}
    </Sheet>
  );
}
