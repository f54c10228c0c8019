import * as sdk from '@sequoia/sdk';
import { type EntryFactory, Linker, messageOf, type PluginSummary, type View } from '@sequoia/sdk/internal';
import * as sdkView from '@sequoia/sdk/view';
import * as react from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import * as three from 'three';
import * as zod from 'zod';
import { ViewRegistry } from './view-registry';

const SHARED: Readonly<Record<string, unknown>> = {
  '@sequoia/sdk': sdk,
  '@sequoia/sdk/view': sdkView,
  zod,
  three,
  react,
  'react/jsx-runtime': jsxRuntime,
};

async function fetchEntry(plugin: string, entry: 'main' | 'view'): Promise<EntryFactory | null> {
  const address = `/plugins/${plugin}/${entry}.js`;
  return ((await import(/* @vite-ignore */ address)) as { default: EntryFactory | null }).default;
}

function addStyles(plugin: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: `/plugins/${plugin}/view.css`,
  });
  document.head.append(link);
  return new Promise((settle) => Object.assign(link, { onload: settle, onerror: settle }));
}

/** Runs, in this window, the entries of the plugins that the host loaded, in the host's order. */
export async function linkPlugins(
  plugins: readonly PluginSummary[],
  onFault: (message: string) => void,
): Promise<{ registry: sdk.Registry; views: ViewRegistry }> {
  const registry = new sdk.Registry();
  const views = new ViewRegistry();
  const linker = new Linker((name) => SHARED[name]);
  const healthy = plugins.filter((plugin) => plugin.status === 'ok');
  const fetched = await Promise.allSettled(
    healthy.map(({ id }) => Promise.all([fetchEntry(id, 'main'), fetchEntry(id, 'view'), addStyles(id)])),
  );
  for (const [i, { id, packageName }] of healthy.entries()) {
    try {
      const result = fetched[i];
      if (result?.status !== 'fulfilled') throw result?.reason;
      const [main, view] = result.value;
      const handles = main && registry.add(id, linker.main(packageName, main));
      if (view)
        views.add(id, (builder) => linker.run<View>(view, 'defineView').default.setup(builder, handles));
    } catch (error) {
      onFault(`Plugin "${id}" didn't load in this window: ${messageOf(error)}`);
    }
  }
  return { registry, views };
}
