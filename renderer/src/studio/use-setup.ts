import type { PluginSetup } from '@sequoia/sdk/internal';
import { useEffect, useState } from 'react';
import { useApp } from '../app';
import { useCell } from '../replica/signal';
import { studioLink } from './studio-link';

/** Asked for again whenever the plugins change. */
export function useSetup(): PluginSetup | undefined {
  const plugins = useCell(useApp().replica.plugins);
  const [setup, setSetup] = useState<PluginSetup>();
  useEffect(() => {
    let current = true;
    studioLink.setup().then(
      (answer) => current && setSetup(answer),
      // A banner says that the host is away.
      () => {},
    );
    return () => {
      current = false;
    };
  }, [plugins]);
  return setup;
}
