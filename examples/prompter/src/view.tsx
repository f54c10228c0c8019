import { defineView, type PanelProps } from '@sequoia/sdk/view';
import type { ReactNode } from 'react';
import main from './main';

export default defineView(main, (builder, { lines }) => {
  function Prompter({ kit }: PanelProps): ReactNode {
    // This runs at every step, and the panel is drawn again only when the words change.
    const words = kit.useWorld(
      (world) => world.objects(lines.binding)[0]?.sections(lines).at(world.time)?.data.words,
    );
    if (words === undefined) return null;
    const style = {
      position: 'absolute',
      // Clear of the monitor's label and its caption.
      inset: '28px 0 auto',
      margin: 0,
      padding: 8,
      background: '#000c',
      fontSize: 18,
      textAlign: 'center',
    } as const;
    return <p style={style}>{words}</p>;
  }

  builder.registerPanel('words', { place: 'preview', component: Prompter });
});
