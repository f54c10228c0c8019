import type { PanelProps, WindowKit } from '@sequoia/sdk/view';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { CATALOGUE } from './catalogue';
import { FreeView } from './free-view';
import { TOOLS } from './gizmo/handles';
import type { Kinds } from './main';
import { placedIn } from './placed';
import './set-panel.css';
import { BUILDING, type Workshop } from './workshop';

function Building({ kit, workshop, kinds }: { kit: WindowKit; workshop: Workshop; kinds: Kinds }): ReactNode {
  const { t, CommandButton } = kit;
  const { tool: chosen, snap } = workshop.state;
  kit.useKeyContext(BUILDING);
  const covered = kit.usePreview(() => ({
    picture: [{ camera: workshop.camera.pose, weight: 1 }],
    slot: null,
    notice: t('Building the set'),
    caption: t('Click: select · Drag: orbit · Shift-drag or right-drag: pan · Wheel or pinch: zoom'),
  }));
  useEffect(() => {
    if (covered) workshop.update({ open: false });
  }, [workshop, covered]);
  const { objects, sections } = kit.useSelection();
  const idle = kit.useWorld((world) => !placedIn(world).some(({ id }) => id === objects[0]));
  useEffect(() => {
    workshop.scene = { sectionsSelected: sections.length > 0, drawn: kit.drawn };
    return () => {
      workshop.scene = undefined;
    };
  }, [workshop, kit, sections]);

  return (
    <section className="set-builder" aria-label={t('Set builder')} data-large>
      <FreeView kit={kit} workshop={workshop} kinds={kinds} />
      <div className="set-tools">
        {TOOLS.map(({ tool, label }) => (
          <CommandButton key={tool} command={`set.${tool}`} pressed={tool === chosen}>
            {t(label)}
          </CommandButton>
        ))}
        <CommandButton command="set.snap" pressed={snap}>
          {t('Snap')}
        </CommandButton>
        <CommandButton command="set.frame">{t('Frame')}</CommandButton>
        <CommandButton command="set.build" title={t('Done')}>
          {t('Done')}
        </CommandButton>
      </div>
      <div className="set-shelf">
        <h3>{t('Add')}</h3>
        {Object.entries(CATALOGUE).map(([kind, { title }]) => (
          <CommandButton key={kind} command="set.add" args={{ kind }} title={t('Add: {0}', t(title))}>
            {t(title)}
          </CommandButton>
        ))}
        <CommandButton command="set.addModel">{t('Model…')}</CommandButton>
        <hr />
        <CommandButton command="set.duplicate" disabled={idle}>
          {t('Duplicate')}
        </CommandButton>
        <CommandButton command="set.delete" disabled={idle}>
          {t('Delete')}
        </CommandButton>
      </div>
    </section>
  );
}

export function createSetPanel(workshop: Workshop, kinds: Kinds): ComponentType<PanelProps> {
  return function SetPanel({ kit }: PanelProps): ReactNode {
    return kit.useStore(workshop).open ? (
      <Building kit={kit} workshop={workshop} kinds={kinds} />
    ) : (
      <div className="set-door">
        <kit.CommandButton command="set.build">{kit.t('Build the set')}</kit.CommandButton>
      </div>
    );
  };
}
