import type { ReactNode } from 'react';
import { useApp } from '../app';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { Sheet } from './sheet';

export function PluginSheet(): ReactNode {
  const plugins = useCell(useApp().replica.plugins);
  return (
    <Sheet title={t('Plugins')} className="plugin-sheet">
      <dl className="scrolls">
        {plugins.map(({ id, description, status }) => (
          <div key={id}>
            <dt>{id}</dt>
            <dd className={status === 'ok' ? undefined : 'warning'}>
              {status === 'ok' ? translate(description) : t('Not loaded: {0}', translate(status))}
            </dd>
          </div>
        ))}
      </dl>
      <p className="hint">
        {t(
          'To add one, put its folder in “plugins” in your Sequoia home folder, and start the app again. A plugin runs with your rights.',
        )}
      </p>
    </Sheet>
  );
}
