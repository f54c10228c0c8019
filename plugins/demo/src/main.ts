import { definePlugin } from '@sequoia/sdk';
import { kitOf } from './kit';
import { CONCERT_NUMBER, DISCO_NUMBER } from './numbers';
import { blankShow, produce } from './produce';

export default definePlugin((builder): void => {
  const kit = kitOf(builder);

  builder.registerStarter('concert', {
    title: 'Demo concert',
    create: () => produce(kit, 'Winter Live', [CONCERT_NUMBER]),
  });
  builder.registerStarter('disco', {
    title: 'Disco demo',
    create: () => produce(kit, 'Disco', [DISCO_NUMBER]),
  });
  builder.registerStarter('both', {
    title: 'Both demos',
    create: () => produce(kit, 'Winter Live', [CONCERT_NUMBER, DISCO_NUMBER]),
  });
  builder.registerStarter('blank', { title: 'Empty show', create: () => ({ show: blankShow(kit) }) });
});
