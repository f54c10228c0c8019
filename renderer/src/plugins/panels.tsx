import { messageOf, pluginCalls, pluginOf } from '@sequoia/sdk/internal';
import type { PanelPlace, WindowKit } from '@sequoia/sdk/view';
import { Component, type ReactNode, useMemo } from 'react';
import { useApp, useWorld } from '../app';
import { CommandButton } from '../controls/command-button';
import { t } from '../language/t';
import { useCell } from '../replica/signal';
import { Screen } from '../stage/screen';
import { useKeyContext, usePreview } from './panel-hooks';

/** Keeps a panel that throws from taking the window with it. */
export class Contained extends Component<
  { name: string; plugin?: string; children: ReactNode },
  { error?: unknown }
> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override componentDidCatch(error: unknown): void {
    if (this.props.plugin) pluginCalls.report(this.props.plugin, error, true);
  }

  override render(): ReactNode {
    if (!('error' in this.state)) return this.props.children;
    return (
      <p className="panel warning">{t('{0} failed: {1}', this.props.name, messageOf(this.state.error))}</p>
    );
  }
}

const Thumbnail: WindowKit['Thumbnail'] = ({ picture }) => <Screen kind="thumbnail" picture={picture} />;

export function PluginPanels({ place = 'board' }: { place?: PanelPlace }): ReactNode {
  const { views, commands } = useApp();
  useCell(views.revision);
  const kit = useMemo<WindowKit>(
    () => ({
      t,
      useWorld,
      usePreview,
      useKeyContext,
      CommandButton,
      Thumbnail,
      run: (id, args, event) => void commands.run(id, args, event),
    }),
    [commands],
  );
  return [...views.panels]
    .filter(([, panel]) => panel.place === place)
    .map(([name, { component: Panel, stamp }]) => (
      <Contained key={name + stamp} name={t('The panel {0}', name)} plugin={pluginOf(name)}>
        <Panel kit={kit} />
      </Contained>
    ));
}
