import { Refusal, TICKS_PER_SECOND } from '@sequoia/sdk';
import type { ViewBuilder, ViewCommand, ViewContext } from '@sequoia/sdk/view';
import { of } from '../../humanoid/human-pose';
import type { BlockingHandles } from '../handles';
import { markOf } from '../schedule';
import { DRAWING, DrawingBoard } from './drawing-board';
import { castOf, type DrawnWalk, selectedWalk, walksIn } from './floor-plan';
import { planButton, planPanel } from './plan-panel';
import { warmUp } from './warm-up';

type Keys = NonNullable<ViewCommand['keys']>;
const drawing = (...keys: Keys): Keys => keys.map((key) => ({ ...key, when: DRAWING }));

/** Metres. */
const NUDGE = 0.1;

export function registerPlan(builder: ViewBuilder, handles: BlockingHandles): void {
  const board = new DrawingBoard();
  builder.registerPanel('plan', { place: 'preview', component: planPanel(handles, board) });
  builder.registerPanel('draw', { place: 'preview', component: planButton(handles, board) });

  builder.registerPresenter(handles.performer, warmUp(handles));

  const walkOf = ({ world, selection }: ViewContext): DrawnWalk | undefined =>
    selectedWalk(walksIn(world, handles), selection);
  const chosen = (context: ViewContext): { walk: DrawnWalk; section: string; index: number } => {
    const walk = walkOf(context);
    const index = board.chosenIn(walk);
    if (!walk || index === undefined) throw new Refusal('Choose a point of a walk first');
    return { walk, section: walk.section, index };
  };
  const frame = ({ world }: ViewContext): void => {
    const marks = castOf(world, handles).map(({ data }) => markOf(data));
    board.camera.frame([...marks, ...walksIn(world, handles).flatMap(({ points }) => points)]);
    board.update();
  };
  const applies = (): boolean => board.state.point !== undefined;

  builder.registerCommand('walk.draw', {
    title: 'Draw a walk',
    keys: [{ key: 'Alt+Shift+W' }],
    run(_, context) {
      frame(context);
      board.update({ open: !board.state.open, point: undefined });
    },
  });
  builder.registerCommand('walk.frame', {
    title: 'Frame every performer and walk',
    keys: drawing({ key: 'F' }),
    run: (_, context) => frame(context),
  });
  builder.registerCommand('walk.new', {
    title: 'Start a new walk',
    keys: drawing({ key: 'N' }),
    run(_, { selection, select }) {
      select({ objects: selection.objects });
      board.update({ open: true, point: undefined });
    },
  });
  builder.registerCommand('walk.choosePoint', {
    title: 'Choose the next point of the walk',
    keys: drawing(
      { key: '.' },
      { key: ',', args: { by: -1 }, title: 'Choose the previous point of the walk' },
    ),
    run({ by = 1 }: { by?: number }, context) {
      const walk = walkOf(context);
      const count = walk?.points.length;
      if (!walk || !count) throw new Refusal('Select a walk first');
      const index = ((board.chosenIn(walk) ?? (by > 0 ? -1 : 0)) + Math.sign(by) + count) % count;
      board.update({ open: true, point: { section: walk.section, index } });
    },
  });
  builder.registerCommand('walk.nudgePoint', {
    title: 'Move the chosen point by one step',
    needs: ['x', 'z'],
    keys: drawing(
      { key: 'Alt+ArrowLeft', args: { x: -1, z: 0 }, repeats: true },
      { key: 'Alt+ArrowRight', args: { x: 1, z: 0 }, repeats: true },
      { key: 'Alt+ArrowUp', args: { x: 0, z: -1 }, repeats: true },
      { key: 'Alt+ArrowDown', args: { x: 0, z: 1 }, repeats: true },
    ),
    applies,
    run({ x = 0, z = 0 }: { x?: number; z?: number }, context) {
      const { walk, ...which } = chosen(context);
      const point = of(walk.points, which.index);
      const moved = (metres: number, steps: number): number => Number((metres + steps * NUDGE).toFixed(2));
      return context.run('walk.setPoint', { ...which, x: moved(point.x, x), z: moved(point.z, z) });
    },
  });
  builder.registerCommand('walk.here', {
    title: 'Reach the chosen point at the playhead',
    keys: drawing({ key: 'T' }),
    run(_, context) {
      const { walk, section, index } = chosen(context);
      const { time } = context.world;
      if (time <= walk.start) throw new Refusal('Put the playhead after the start of the walk first');
      if (index === walk.points.length - 1)
        return context.run('edit.trim', { sections: [section], edge: 'end' });
      const by = Number(((time - walk.start) / TICKS_PER_SECOND).toFixed(3));
      return context.run('walk.setPoint', { section, index, by });
    },
  });
  builder.registerCommand('walk.deletePoint', {
    title: 'Delete the chosen point',
    keys: drawing({ key: 'Delete' }, { key: 'Backspace' }),
    applies,
    async run(_, context) {
      const { section, index } = chosen(context);
      if (await context.run('walk.removePoint', { section, index }))
        board.update({ point: { section, index: Math.max(0, index - 1) } });
    },
  });
}
