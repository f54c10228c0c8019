import type { PluginSummary, Registry } from '@sequoia/sdk/internal';
import { type ReactNode, useState } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { statusOf } from '../studio/plugin-status';

const TABLES = [
  ['bindings', t('Objects')],
  ['tracks', t('Tracks')],
  ['takes', t('Takes')],
  ['sections', t('Sections')],
  ['inputs', t('Inputs')],
  ['commands', t('Commands')],
  ['mediaHandlers', t('Media')],
  ['readers', t('Readers')],
  ['importers', t('Importers')],
  ['exporters', t('Exporters')],
  ['starters', t('New shows')],
] as const;
const MOST_NAMED = 4;

/** What a running plugin has registered, a line for each kind. */
function additionsOf({ id, running }: PluginSummary, registry: Registry): string[] {
  if (!running) return [];
  const registered = TABLES.flatMap(([table, heading]) => {
    const names = [...(registry[table] as ReadonlyMap<string, { title?: string; objectless?: boolean }>)]
      .filter(([key, { objectless }]) => registry.ownerOf(table, key) === id && !objectless)
      .map(([key, { title }]) => (title ? translate(title) : key.replace(/ for .*/, '')));
    if (names.length === 0) return [];
    return t('{0}: {1}', heading, names.length > MOST_NAMED ? names.length : names.join(', '));
  });
  return [
    ...registered,
    ...(running.view ? [t('A view')] : []),
    ...(running.device ? [t('A device driver')] : []),
  ];
}

export function PluginRow({ plugin, switchedOn }: { plugin: PluginSummary; switchedOn: boolean }): ReactNode {
  const { commands, engine, views, workspace } = useApp();
  const [removing, setRemoving] = useState(false);
  const safeMode = useStatus()?.safeMode === true;
  useCell(views.revision);
  const { id, version, description, folder, builtIn, buildsOn, running, problems } = plugin;
  const { state, note, cause } = statusOf(plugin, safeMode);
  const additions = useCell(engine.ready) ? additionsOf(plugin, engine.composer.registry) : [];
  const facts = [...additions, ...(buildsOn.length > 0 ? [t('Builds on {0}', buildsOn.join(', '))] : [])];
  const args = { plugin: id };
  const open = (): void => {
    workspace.sheet.set(null);
    workspace.studio.open(folder, problems[0]);
  };
  return (
    <li aria-label={id}>
      <header>
        <input
          type="checkbox"
          aria-label={t('Enable {0}', id)}
          title={t('Enable {0}', id)}
          checked={switchedOn}
          disabled={safeMode && builtIn}
          onChange={() => void commands.run(switchedOn ? 'plugin.disable' : 'plugin.enable', args)}
        />
        <b title={folder}>{id}</b>
        <small className="hint">{version}</small>
        <span className={note || cause ? 'warning' : 'hint'}>{state}</span>
        {cause && !running && (
          <CommandButton command="plugin.reload" args={args}>
            {t('Try again')}
          </CommandButton>
        )}
        <button type="button" title={t('Open it in the studio')} onClick={open}>
          {builtIn ? t('Read') : t('Edit')}
        </button>
        {!builtIn && (
          <button type="button" aria-pressed={removing} onClick={() => setRemoving(!removing)}>
            {t('Remove…')}
          </button>
        )}
      </header>
      {removing && (
        <footer role="alert">
          <span>{t('It goes to the backups. Shows keep its items, disabled.')}</span>
          <CommandButton command="plugin.remove" args={args} className="primary">
            {t('Remove')}
          </CommandButton>
        </footer>
      )}
      {cause && <p className="warning">{cause}</p>}
      {note && <p className="warning">{note}</p>}
      {description && <p>{translate(description)}</p>}
      {facts.length > 0 && <p className="hint">{facts.join(' · ')}</p>}
    </li>
  );
}
