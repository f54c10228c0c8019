import type { ViewBuilder } from '@sequoia/sdk/view';
import { paintCapture } from './paint-capture';
import { CaptureInspector, CaptureTags } from './panels';
import type { CaptureHandles, PerformerType } from './register';

export function registerCaptureView(
  builder: ViewBuilder,
  { performer, captured }: Pick<CaptureHandles, 'captured'> & { performer: PerformerType },
): void {
  builder.registerPainter(captured, paintCapture);
  builder.registerPanel('capture-tags', {
    place: 'preview',
    component: ({ kit }) => <CaptureTags {...{ kit, performer }} />,
  });
  builder.registerPanel('capture', {
    place: 'inspector',
    component: ({ kit }) => <CaptureInspector {...{ kit, performer }} />,
  });
}
