import type { PluginOffer } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useState } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { useSetup } from '../studio/use-setup';
import { PluginRow } from './plugin-row';
import './plugin-sheet.css';
import { Sheet } from './sheet';

/** None of the plugin's code has run yet. */
function Offer({ offer: { path, id, version, description } }: { offer: PluginOffer }): ReactNode {
  const { commands, replica, workspace } = useApp();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState('');
  const present = useCell(replica.plugins).find((one) => one.id === id && !one.builtIn);
  const install = async (): Promise<void> => {
    setBusy(true);
    const why = await commands.attempt('plugin.add', { path, replace: present !== undefined });
    setBusy(false);
    if (why === undefined) workspace.studio.offer.set(null);
    else setRefusal(why);
  };
  return (
    <section className="plugin-offer" aria-label={t('Install {0} {1}?', id, version)}>
      <b>{t('Install {0} {1}?', id, version)}</b>
      {description && <p>{description}</p>}
      <p className="hint">{path}</p>
      <p className="warning">
        {t(
          'A plugin runs with your rights: it can read and change your files, and use the network. Install it only if you trust its author.',
        )}
      </p>
      {present && !busy && <p>{t('It replaces version {0}, which goes to the backups.', present.version)}</p>}
      {refusal && (
        <p className="warning" role="alert">
          {translate(refusal)}
        </p>
      )}
      <footer>
        <button type="button" disabled={busy} onClick={() => workspace.studio.offer.set(null)}>
          {t('Cancel')}
        </button>
        <button type="button" className="primary" disabled={busy} onClick={() => void install()}>
          {busy ? t('Installing…') : t('Install')}
        </button>
      </footer>
    </section>
  );
}

export function PluginSheet(): ReactNode {
  const { replica, workspace } = useApp();
  const plugins = useCell(replica.plugins);
  const offer = useCell(workspace.studio.offer);
  const disabled = useSetup()?.disabled;
  const safeMode = useStatus()?.safeMode;
  useEffect(() => () => workspace.studio.offer.set(null), [workspace]);
  const rows = (builtIn: boolean): ReactNode => (
    <ul>
      {plugins
        .filter((plugin) => plugin.builtIn === builtIn)
        .map((plugin) => (
          <PluginRow
            key={plugin.folder}
            plugin={plugin}
            switchedOn={safeMode && disabled ? !disabled.includes(plugin.id) : plugin.enabled}
          />
        ))}
    </ul>
  );
  return (
    <Sheet title={t('Plugins')} className="plugin-sheet">
      <div className="plugin-tools">
        <CommandButton command="studio.new">{t('New plugin…')}</CommandButton>
        <CommandButton command="studio.install">{t('Install…')}</CommandButton>
        <CommandButton command="view.studio" pressed={useCell(workspace.studio.shown)}>
          {t('Studio')}
        </CommandButton>
      </div>
      {safeMode && (
        <p className="warning">
          {t(
            'Safe mode: only the built-in plugins run. Disable or mend the one at fault, then start the app again.',
          )}
        </p>
      )}
      {offer && <Offer key={offer.path} offer={offer} />}
      <div className="scrolls">
        <h3>{t('Yours')}</h3>
        {rows(false)}
        {plugins.every(({ builtIn }) => builtIn) && (
          <p className="hint">
            {t('None yet. Write one from a template, or install one from a folder or a .tgz.')}
          </p>
        )}
        <h3>{t('Built in')}</h3>
        {rows(true)}
      </div>
    </Sheet>
  );
}
