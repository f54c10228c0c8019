import { type CustomBuilder, seconds } from '@sequoia/sdk';
import { createBlockingTemplate } from './blocking-template';
import { registerCommands } from './commands';
import type { BlockingHandles } from './handles';
import { walkModel } from './model';
import { routeOf } from './route/route';
import { solved, solvedWalk } from './walk-layer';
import { walkOf, walkProblem } from './walk-problem';

export function registerBlocking(
  builder: CustomBuilder,
  performer: BlockingHandles['performer'],
): BlockingHandles['blocking'] {
  const walk = builder.registerSection('walk', {
    title: 'Walk',
    model: walkModel,
    ease: seconds(0.3),
    appearance(section, object, world) {
      const plan = walkOf(section, object, world)?.plan;
      const metres = plan ? routeOf(plan).path.metres : 0;
      return { label: metres > 0 ? world.t('Walk {0} m', metres.toFixed(1)) : world.t('Turn on the spot') };
    },
    problem: walkProblem,
  });
  const blocking = builder.registerTrack('blocking', {
    title: 'Blocking',
    binding: performer,
    section: walk,
    color: '#d6b98f',
    createTemplate: createBlockingTemplate,
  });
  builder.registerQuery(performer, solved, ({ data }, world, plan) => solvedWalk(plan, data, world));
  registerCommands(builder, { performer, blocking });
  return blocking;
}
