import type { ViewBuilder } from '@sequoia/sdk/view';
import { Bench } from './bench';
import { BenchDoor } from './bench-door';
import { BenchPanel } from './bench-panel';
import { presentOnBench } from './bench-presenter';
import { type PerformerType, registerBenchCommands } from './commands';

export function registerSkeletonOverlay(builder: ViewBuilder, performer: PerformerType): void {
  const bench = new Bench();
  registerBenchCommands(builder, bench, performer);
  builder.registerPresenter(performer, (context) => presentOnBench(bench, context));
  builder.registerPanel('skeleton', {
    place: 'preview',
    component: ({ kit }) => <BenchPanel {...{ kit, bench, performer }} />,
  });
  builder.registerPanel('bones', {
    place: 'inspector',
    component: ({ kit }) => <BenchDoor {...{ kit, bench, performer }} />,
  });
}
