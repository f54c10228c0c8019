import type { Id } from '@sequoia/sdk';
import type { LanAddress } from '@sequoia/sdk/internal';
import { type ReactNode, useState } from 'react';
import { useApp, useShow, useShowMode } from '../app';
import { CommandButton } from '../controls/command-button';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { LinkRow } from './link-row';
import { QrCode } from './qr-code';
import './sharing.css';

function Phones({ phones }: { phones: readonly (Id | null)[] }): ReactNode {
  const cameras = useShow().gallery()?.cameras() ?? [];
  const count = (id: Id): number => phones.filter((one) => one === id).length;
  const staffed = cameras.filter(({ id }) => count(id) > 0);
  const others = phones.length - staffed.reduce((sum, { id }) => sum + count(id), 0);
  const times = (many: number): string => (many > 1 ? ` ×${many}` : '');
  return (
    <ul className="phones" aria-label={t('Phones')}>
      <li>
        {phones.length === 1 ? t('1 phone is connected') : t('{0} phones are connected', phones.length)}
      </li>
      {staffed.map(({ id, name, color }) => (
        <li key={id} style={{ borderColor: color }}>
          {name + times(count(id))}
        </li>
      ))}
      {others > 0 && <li>{t('All cameras') + times(others)}</li>}
    </ul>
  );
}

function ChangeLink(): ReactNode {
  const { commands } = useApp();
  const [asking, setAsking] = useState(false);
  // Show mode asks by itself.
  const guarded = useShowMode();
  const change = (): void => {
    setAsking(false);
    void commands.run('crew.changeToken');
  };
  return (
    <div className="sharing-row">
      {asking && <p className="warning">{t('Every phone will have to scan the new code.')}</p>}
      <button type="button" onClick={asking || guarded ? change : () => setAsking(true)}>
        {asking ? t('Change the link') : t('Change the link…')}
      </button>
      {asking && (
        <button type="button" onClick={() => setAsking(false)}>
          {t('Cancel')}
        </button>
      )}
    </div>
  );
}

function Invitation({ address, token }: { address: LanAddress; token: string }): ReactNode {
  const { network, origin, problem } = address;
  const link = `${origin}/crew#token=${token}`;
  if (problem)
    return <p className="warning">{`${network} (${new URL(origin).hostname}) · ${translate(problem)}`}</p>;
  return (
    <div className="invitation">
      <QrCode text={link} />
      <LinkRow name={network} link={link} />
    </div>
  );
}

/** LAN access, the crew's link on each network, and who has opened it. */
export function CrewSection(): ReactNode {
  const sharing = useCell(useApp().replica.sharing);
  if (!sharing) return null;
  const { lan, tokens, phones } = sharing;
  return (
    <section id="crew-section" className="sharing" aria-label={t('Crew view')}>
      <div className="sharing-row">
        <h3>{t('Crew view')}</h3>
        <CommandButton command="lan.access" args={{ on: !lan }}>
          {lan ? t('Turn LAN access off') : t('Turn LAN access on')}
        </CommandButton>
      </div>
      {!lan && (
        <p className="hint">{t('Tally and shots on phones. Turn LAN access on to get their QR code.')}</p>
      )}
      {lan?.length === 0 && (
        <p className="warning">{t('This machine is on no network. Join the one that the phones are on.')}</p>
      )}
      {(lan || phones.length > 0) && <Phones phones={phones} />}
      {lan?.map((address) => (
        <Invitation key={address.origin} address={address} token={tokens.crew} />
      ))}
      {lan && <ChangeLink />}
    </section>
  );
}
