import type { ReactNode } from 'react';
import { useApp } from '../app';
import { Sheet } from './sheet';

export function PluginSheet(): ReactNode {
  const { plugins } = useApp().replica;
  return (
    <Sheet title="Plugins" className="plugin-sheet">
      <dl className="scrolls">
        {plugins.map(({ id, description, status }) => (
          <div key={id}>
            <dt>{id}</dt>
            <dd className={status === 'ok' ? undefined : 'warning'}>
              {status === 'ok' ? description : `Not loaded: ${status}`}
            </dd>
          </div>
        ))}
      </dl>
      <p className="hint">
        To add one, put its folder in <code>plugins</code> in your Sequoia home folder, and start the app
        again. A plugin runs with your rights.
      </p>
    </Sheet>
  );
}
