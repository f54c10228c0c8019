import type { World } from '@sequoia/sdk';
import type { PanelProps, WindowKit } from '@sequoia/sdk/view';
import { type ComponentType, type ReactNode, useEffect, useMemo } from 'react';
import type { BlockingHandles } from '../handles';
import { DRAWING, type DrawingBoard } from './drawing-board';
import { Floor } from './floor';
import { castOf, type DrawnWalk, selectedWalk, walksIn } from './floor-plan';
import './plan.css';
import { PointForm } from './point-form';

/** The selected performer, if one is. */
function usePerformer(
  kit: WindowKit,
  handles: BlockingHandles,
): { id: string; name: string; floor: number } | undefined {
  const [selected] = kit.useSelection().objects;
  return kit.useWorld((world) => {
    const one = castOf(world, handles).find(({ id }) => id === selected);
    return one && { id: one.id, name: one.name, floor: one.data.position[1] };
  });
}

function Plan({
  kit,
  handles,
  board,
}: {
  kit: WindowKit;
  handles: BlockingHandles;
  board: DrawingBoard;
}): ReactNode {
  const { t, CommandButton } = kit;
  kit.useKeyContext(DRAWING);
  const performer = usePerformer(kit, handles);
  // The selector runs at each step, and the walks change only with the show.
  const select = useMemo(() => {
    let last: { show: unknown; song: unknown; walks: DrawnWalk[] } | undefined;
    return (world: World): DrawnWalk[] => {
      if (last?.show !== world.show || last.song !== world.song)
        last = { show: world.show, song: world.song, walks: walksIn(world, handles) };
      return last.walks;
    };
  }, [handles]);
  const walks = kit.useWorld(select);
  const walk = selectedWalk(walks, kit.useSelection());
  const chosen = board.chosenIn(walk);

  const hint = !performer
    ? t('Click a performer to draw their walk')
    : walk
      ? t('Click or drag: more points · Drag a point: move · Shift-drag: pan · Wheel: zoom')
      : t('Click or drag on the floor: {0} walks there from the playhead', performer.name);
  const covered = kit.usePreview(() => ({
    picture: [{ camera: board.camera.pose, weight: 1 }],
    slot: null,
    notice: t('Drawing walks'),
    caption: hint,
  }));
  useEffect(() => {
    if (covered) board.update({ open: false });
  }, [board, covered]);
  // With no point chosen, Delete and the arrows are the timeline's again.
  useEffect(() => {
    if (chosen === undefined) board.update({ point: undefined });
  }, [board, chosen]);
  const floor = performer?.floor ?? 0;
  useEffect(() => {
    board.camera.level(floor);
    board.update();
  }, [board, floor]);

  return (
    <section className="walk-plan" aria-label={t('Walks')} data-large>
      <Floor kit={kit} handles={handles} board={board} walks={walks} walk={walk} object={performer?.id} />
      <div className="plan-tools">
        <CommandButton command="walk.new" disabled={!walk}>
          {t('New walk')}
        </CommandButton>
        <CommandButton command="walk.frame">{t('Frame')}</CommandButton>
        <CommandButton command="walk.draw" title={t('Done')}>
          {t('Done')}
        </CommandButton>
      </div>
      {walk && chosen !== undefined && <PointForm kit={kit} walk={walk} index={chosen} />}
    </section>
  );
}

export function planPanel(handles: BlockingHandles, board: DrawingBoard): ComponentType<PanelProps> {
  return function PlanPanel({ kit }: PanelProps): ReactNode {
    return kit.useStore(board).open && <Plan kit={kit} handles={handles} board={board} />;
  };
}

/** The way into the plan, which shows while a performer or one of their sections is selected. */
export function planButton(handles: BlockingHandles, board: DrawingBoard): ComponentType<PanelProps> {
  return function PlanButton({ kit }: PanelProps): ReactNode {
    const { open } = kit.useStore(board);
    return (
      usePerformer(kit, handles) &&
      !open && (
        <div className="plan-door">
          <kit.CommandButton command="walk.draw">{kit.t('Draw a walk')}</kit.CommandButton>
        </div>
      )
    );
  };
}
