import { Refusal } from '@sequoia/sdk';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { packShow } from './pack-show';
import { reviewPlugins } from './plugin-offers';
import { relinkMedia } from './relinking';

export function packingCommands(app: App): Record<string, ViewCommand> {
  const ofShow = (work: (app: App) => Promise<void>) => (): Promise<void> => {
    if (!app.replica.state.value) throw new Refusal('No show is open');
    return work(app);
  };
  return {
    'file.pack': { title: 'Pack show…', run: ofShow(packShow) },
    'file.relink': { title: 'Relink media…', run: ofShow(relinkMedia) },
    'file.packedPlugins': { title: 'Plugins that came with the show…', run: ofShow(reviewPlugins) },
  };
}
