import { defineView } from '@sequoia/sdk/view';
import main from './main';
import { presentPerformer } from './presenter';

export default defineView(main, (builder, { performer }) =>
  builder.registerPresenter(performer, presentPerformer),
);
