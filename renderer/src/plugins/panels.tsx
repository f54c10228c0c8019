import { messageOf } from '@sequoia/sdk/internal';
import type { PanelPlace, WindowKit } from '@sequoia/sdk/view';
import { Component, type ReactNode, useMemo } from 'react';
import { useApp, useWorld } from '../app';
import { CommandButton } from '../controls/command-button';
import { t } from '../language/t';
import { Screen } from '../stage/screen';
import { useKeyContext, usePreview } from './panel-hooks';

/** Keeps a panel that throws from taking the window with it. */
export class Contained extends Component<{ name: string; children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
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
    .map(([name, { component: Panel }]) => (
      <Contained key={name} name={t('The panel {0}', name)}>
        <Panel kit={kit} />
      </Contained>
    ));
}
