import { defineView } from '@sequoia/sdk/view';
import { createShotBoard } from './board/shot-board';
import main from './main';

export default defineView(main, (builder, types) => {
  builder.registerPanel('shots', { place: 'board', component: createShotBoard(types) });
});
