import type { PackedPlugin } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useState } from 'react';
import { type App, useApp, useStatus } from '../app';
import { openDialogue } from '../exchange/dialogue';
import { t, translate } from '../language/t';
import { callHost } from '../replica/api';
import { useCell } from '../replica/signal';
import './packing.css';

export const fetchOffers = (): Promise<PackedPlugin[]> =>
  callHost<PackedPlugin[]>('/api/packs/plugins').catch(() => []);

/** The plugins that came with the open show, and have yet to be installed. */
export function usePackedPlugins(): readonly PackedPlugin[] {
  const path = useStatus()?.path;
  const plugins = useCell(useApp().replica.plugins);
  const [offers, setOffers] = useState<readonly PackedPlugin[]>([]);
  useEffect(() => {
    let wanted = true;
    if (path) void fetchOffers().then((found) => wanted && setOffers(found));
    return () => {
      wanted = false;
    };
  }, [path, plugins]);
  return offers;
}

function Offer({ offer: { path, id, version, description, replaces } }: { offer: PackedPlugin }): ReactNode {
  const { commands } = useApp();
  const [state, setState] = useState<'offered' | 'installing' | 'installed'>('offered');
  const [refusal, setRefusal] = useState<string>();
  const install = async (): Promise<void> => {
    setState('installing');
    const why = await commands.attempt('plugin.add', { path, replace: replaces !== undefined });
    setRefusal(why);
    setState(why === undefined ? 'installed' : 'offered');
  };
  return (
    <li aria-label={id}>
      <div>
        <b>{`${id} ${version}`}</b>
        {description && <p>{description}</p>}
        <p className="hint">{path}</p>
        {replaces && <p>{t('It replaces version {0}, which goes to the backups.', replaces)}</p>}
        {refusal && (
          <p className="warning" role="alert">
            {translate(refusal)}
          </p>
        )}
      </div>
      <button type="button" disabled={state !== 'offered'} onClick={() => void install()}>
        {{ offered: t('Install'), installing: t('Installing…'), installed: t('Installed') }[state]}
      </button>
    </li>
  );
}

/** No button has the focus, so that no key meant for the show installs anything. */
export function PluginOffers({ offers }: { offers: readonly PackedPlugin[] }): ReactNode {
  if (offers.length === 0) return null;
  return (
    <section className="plugin-offer" aria-label={t('Plugins that came with the show')}>
      <p>
        {t(
          'These plugins came with the show, and have not been run. It plays without their parts until you install them.',
        )}
      </p>
      <p className="warning">
        {t(
          'A plugin runs with your rights: it can read and change your files, and use the network. Install it only if you trust its author.',
        )}
      </p>
      <ul className="packing-rows">
        {offers.map((offer) => (
          <Offer key={offer.path} offer={offer} />
        ))}
      </ul>
    </section>
  );
}

export async function reviewPlugins(app: App): Promise<void> {
  const offers = await fetchOffers();
  if (offers.length === 0) {
    app.notices.show('notice', t('No plugin that came with this show waits to be installed'));
    return;
  }
  const content = (
    <div className="packing scrolls">
      <PluginOffers offers={offers} />
    </div>
  );
  openDialogue(app, { kind: 'other', title: t('Plugins that came with the show'), content });
}
