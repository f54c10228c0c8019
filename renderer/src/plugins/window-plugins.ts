import * as sdk from '@sequoia/sdk';
import {
  absencesOf,
  type EntryFactory,
  Linker,
  messageOf,
  PluginReports,
  type PluginSummary,
  pluginCalls,
  type Registry,
} from '@sequoia/sdk/internal';
import * as sdkView from '@sequoia/sdk/view';
import * as react from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import * as three from 'three';
import * as zod from 'zod';
import type { Notices } from '../notices/notices';
import type { Replica } from '../replica/replica';
import { EntryScripts } from './entry-scripts';
import { watchForFreezes } from './freeze-watch';
import { ViewRegistry } from './view-registry';

const SHARED: Readonly<Record<string, unknown>> = {
  '@sequoia/sdk': sdk,
  '@sequoia/sdk/view': sdkView,
  zod,
  three,
  react,
  'react/jsx-runtime': jsxRuntime,
};

/** One plugin's running version, fetched. */
interface Fetched {
  id: string;
  packageName: string;
  stamp: string;
  main: EntryFactory;
  view?: { stamp: string; factory: EntryFactory; styles: HTMLLinkElement };
}

async function fetchStyles(href: string): Promise<HTMLLinkElement> {
  const present = document.head.querySelector<HTMLLinkElement>(`link[href="${href}"]`);
  if (present) return present;
  const link = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href,
    className: 'of-plugin',
  });
  document.head.append(link);
  await new Promise((settle) => Object.assign(link, { onload: settle, onerror: settle }));
  return link;
}

const addressOf = (plugin: string, entry: 'main' | 'view', stamp: string): string =>
  `/plugins/${plugin}/${entry}-${stamp}`;

async function fetchPlugin(
  scripts: EntryScripts,
  { id, packageName }: PluginSummary,
  stamps: { main: string; view?: string },
): Promise<Fetched> {
  const fetchView = async (stamp: string): Promise<Fetched['view']> => {
    const address = addressOf(id, 'view', stamp);
    const [factory, styles] = await Promise.all([
      scripts.fetch(`${address}.js`),
      fetchStyles(`${address}.css`),
    ]);
    return { stamp, factory, styles };
  };
  const [main, view] = await Promise.all([
    scripts.fetch(`${addressOf(id, 'main', stamps.main)}.js`),
    stamps.view ? fetchView(stamps.view) : undefined,
  ]);
  return { id, packageName, stamp: stamps.main, main, view };
}

/** Runs in this window the versions of the plugins that the host runs, and swaps them between two steps. */
export class WindowPlugins {
  readonly views = new ViewRegistry();
  private readonly linker: Linker;
  private readonly scripts = new EntryScripts();
  private readonly watch = watchForFreezes();
  /** The stamps of all that runs. */
  private versions = '';

  constructor(
    private readonly replica: Pick<Replica, 'plugins'> & { link: Pick<Replica['link'], 'send'> },
    private readonly notices: Notices,
  ) {
    const reports = new PluginReports('window', (report) =>
      replica.link.send({ type: 'plugin-report', report }),
    );
    pluginCalls.onError = reports.onError;
    this.linker = new Linker({
      require: (name) => SHARED[name],
      consoleFor: reports.consoleFor,
      page: document,
    });
  }

  /** Always the same object, whose content follows the reloads. */
  get registry(): Registry {
    return this.linker.registry;
  }

  /** Resolves once the plugins are running, and follows the host from then on. */
  async start(): Promise<void> {
    while (!(await this.follow()));
    this.replica.plugins.subscribe(() => void this.follow());
  }

  /** False if the host's plugins changed again meanwhile, so that nothing was done. */
  private async follow(): Promise<boolean> {
    const plugins = this.replica.plugins.value;
    const fetched = await Promise.all(
      plugins.flatMap((one) => (one.running ? fetchPlugin(this.scripts, one, one.running) : [])),
    );
    await this.watch(fetched.map(({ id }) => id));
    if (plugins !== this.replica.plugins.value) return false;
    const versions = fetched.map(({ stamp, view }) => stamp + view?.stamp).join();
    // A fault that still stands will be met again.
    if (versions !== this.versions) this.notices.faults.set([]);
    this.versions = versions;
    const failures = this.linker.follow(fetched, ({ main }) => main);
    const drawn = fetched.filter(({ id, view }) => view && !failures.has(id));
    for (const { id, view } of drawn) {
      if (!view || view.stamp === this.views.stampOf(id)) continue;
      try {
        this.views.stage(id, view.stamp, (builder) =>
          this.linker.setUp(id, view.factory, 'defineView', builder),
        );
      } catch (error) {
        failures.set(id, error);
      }
    }
    this.views.keep(drawn.map(({ id }) => id));
    this.scripts.keep(
      fetched.flatMap(({ id, stamp, view }) => [
        `${addressOf(id, 'main', stamp)}.js`,
        ...(view ? [`${addressOf(id, 'view', view.stamp)}.js`] : []),
      ]),
    );
    for (const link of document.head.querySelectorAll('link.of-plugin'))
      if (!drawn.some(({ view }) => view?.styles === link)) link.remove();
    this.registry.absences = absencesOf(plugins);
    for (const [id, error] of failures)
      this.notices.fault(`Plugin "${id}" didn't load in this window: ${messageOf(error)}`);
    this.views.revision.set(this.views.revision.value + 1);
    return true;
  }
}
