import type { Picture } from '@sequoia/sdk';
import { messageOf, pluginCalls, pluginOf } from '@sequoia/sdk/internal';
import type { PanelPlace, PanelProps, ViewStore, WindowKit } from '@sequoia/sdk/view';
import { Component, type ComponentType, type ReactNode, useMemo, useSyncExternalStore } from 'react';
import { useApp, useShowMode, useWorld } from '../app';
import { useCaptureDevices } from '../capture/use-capture-devices';
import { CommandButton } from '../controls/command-button';
import { t, wordsOf } from '../language/t';
import { useCell } from '../replica/signal';
import { Screen } from '../stage/screen';
import { PanelDrag } from './panel-drag';
import { useBlamed, useKeyContext, usePreview } from './panel-hooks';
import { select, useSelection } from './panel-selection';

interface ContainedProps {
  name: string;
  plugin?: string;
  children: ReactNode;
}

/** Keeps a panel that throws from taking the window with it, and tries it again after each reload of a plugin. */
export function Contained(props: ContainedProps): ReactNode {
  return <Boundary {...props} revision={useCell(useApp().views.revision)} />;
}

class Boundary extends Component<ContainedProps & { revision: number }, { failure?: { error: unknown } }> {
  override state: { failure?: { error: unknown } } = {};

  static getDerivedStateFromError(error: unknown): { failure: { error: unknown } } {
    return { failure: { error } };
  }

  override componentDidUpdate({ revision }: { revision: number }): void {
    if (this.state.failure && revision !== this.props.revision) this.setState({ failure: undefined });
  }

  override componentDidCatch(error: unknown): void {
    if (this.props.plugin) pluginCalls.report(this.props.plugin, error, true);
  }

  override render(): ReactNode {
    if (!this.state.failure) return this.props.children;
    return (
      <p className="panel warning">
        {t('{0} failed: {1}', this.props.name, messageOf(this.state.failure.error))}
      </p>
    );
  }
}

const NO_PICTURE: Picture = [];

const Thumbnail: WindowKit['Thumbnail'] = ({ picture }) => (
  <span className="thumbnail">
    <Screen kind="thumbnail" picture={useBlamed(picture, NO_PICTURE)} explains />
  </span>
);

function WithKit({ plugin, Panel }: { plugin: string; Panel: ComponentType<PanelProps> }): ReactNode {
  const app = useApp();
  const kit = useMemo<WindowKit>(
    () => ({
      ...wordsOf(plugin),
      useWorld,
      usePreview,
      useKeyContext,
      useStore: <State,>(store: ViewStore<State>) => useSyncExternalStore(store.subscribe, () => store.state),
      useSelection,
      useCaptureDevices,
      useShowMode,
      select: (selection) => select(app, selection),
      drag: (onEscape) => new PanelDrag(app, onEscape),
      drawn: (object) => app.stage.groupsOf(object),
      CommandButton,
      Thumbnail,
      run: (id, args, event) => void app.commands.run(id, args, event),
    }),
    [app, plugin],
  );
  return <Panel kit={kit} />;
}

export function PluginPanels({ place = 'board' }: { place?: PanelPlace }): ReactNode {
  const { views } = useApp();
  useCell(views.revision);
  if (useShowMode() && place !== 'board') return null;
  return [...views.panels]
    .filter(([, panel]) => panel.place === place)
    .map(([name, { component, stamp }]) => (
      <Contained key={name + stamp} name={t('The panel {0}', name)} plugin={pluginOf(name)}>
        <WithKit plugin={pluginOf(name)} Panel={component} />
      </Contained>
    ));
}
