import { defineView } from '@sequoia/sdk/view';
import { paintClip } from './animation/paint-clip';
import { registerPlan } from './blocking/plan/register-plan';
import { registerCaptureView } from './capture/register-view';
import main from './main';
import { presentPerformer } from './presenter';
import { registerSkeletonOverlay } from './skeleton/register';
import { chinese } from './zh-cn';

export default defineView(main, (builder, { animation, blocking, captured, performer }) => {
  builder.registerTranslations('zh-CN', chinese);
  builder.registerPresenter(performer, presentPerformer, { early: true });
  registerPlan(builder, { performer, blocking });
  builder.registerPainter(animation.section, paintClip);
  registerCaptureView(builder, { performer, captured });
  registerSkeletonOverlay(builder, performer);
});
