import { type ReactNode, useState } from 'react';
import { useApp } from '../app';
import { t, translate } from '../language/t';
import { useSetup } from './use-setup';
import './new-plugin.css';

/** "Fog machine" is `fog-machine`. What can't be an id stays as it is, to be refused in the host's words. */
const idOf = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

export function NewPlugin({ onCancel }: { onCancel?(): void }): ReactNode {
  const { commands, replica, workspace } = useApp();
  const templates = useSetup()?.templates ?? [];
  const [name, setName] = useState('');
  const [chosen, setChosen] = useState<string>();
  const [refusal, setRefusal] = useState('');
  const [busy, setBusy] = useState(false);
  const template = chosen ?? templates[0]?.id;
  const id = idOf(name);
  const create = async (): Promise<void> => {
    setBusy(true);
    const why = await commands.attempt('plugin.new', { id, template });
    setBusy(false);
    const made = replica.plugins.value.find((plugin) => plugin.id === id);
    if (why !== undefined) setRefusal(why);
    else if (made) workspace.studio.open(made.folder);
  };
  return (
    <form
      className="studio-new scrolls"
      aria-label={t('New plugin')}
      tabIndex={-1}
      onKeyDown={(event) => {
        if (/^F\d/.test(event.key) || event.ctrlKey || event.metaKey) return;
        // What is typed into a form must not cut cameras.
        event.stopPropagation();
        if (event.key === 'Escape' && !event.nativeEvent.isComposing) onCancel?.();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void create();
      }}
    >
      <h2>{t('New plugin')}</h2>
      <label className="studio-name">
        {t('Name')}
        <input
          // biome-ignore lint/a11y/noAutofocus: the form was opened to type this
          autoFocus={workspace.studio.creating.value || workspace.studio.wanted.value !== null}
          value={name}
          placeholder={t('Latin letters and digits, as in fog-machine')}
          spellCheck={false}
          onChange={(event) => {
            setName(event.target.value);
            setRefusal('');
          }}
        />
      </label>
      <div role="radiogroup" aria-label={t('Template')}>
        {templates.map((one) => (
          <label key={one.id}>
            <input
              type="radio"
              name="template"
              checked={one.id === template}
              onChange={() => setChosen(one.id)}
            />
            <b>{translate(one.title)}</b>
            <span className="hint">{translate(one.description)}</span>
          </label>
        ))}
      </div>
      {refusal && (
        <p className="warning" role="alert">
          {translate(refusal)}
        </p>
      )}
      <footer>
        <span className="hint">{t('It runs at once, and again each time you save.')}</span>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            {t('Cancel')}
          </button>
        )}
        <button type="submit" className="primary" disabled={busy || id === '' || !template}>
          {t('Create')} <kbd>Enter</kbd>
        </button>
      </footer>
    </form>
  );
}
