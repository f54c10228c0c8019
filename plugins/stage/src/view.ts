import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { presentStage } from './presenter';

export default defineView(main, (builder, { stage }) => builder.registerPresenter(stage, presentStage));
