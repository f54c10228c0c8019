import type { PanelProps } from '@sequoia/sdk/view';
import type { ComponentType } from 'react';
import type { VmcHandles } from './main';

/** Under a selected performer: where their capture is received, or a button to begin. */
export function receiverPanel({ receiver, performer }: VmcHandles): ComponentType<PanelProps> {
  return function ReceiverPanel({ kit }) {
    const { objects, sections } = kit.useSelection();
    const [id] = objects;
    const shown = kit.useWorld((world) => {
      if (id === undefined || !world.object(id)?.as(performer)) return null;
      const own = world.objects(receiver).find(({ data }) => data.performer === id);
      return { own: own && { id: own.id, port: own.data.port } };
    });
    if (!shown || objects.length > 1 || sections.length > 0) return null;
    const { own } = shown;
    return (
      <div className="vmc-receiver">
        {own ? (
          <button type="button" onClick={() => kit.select({ objects: [own.id] })}>
            {kit.t('VMC on port {0}', own.port)}
          </button>
        ) : (
          <kit.CommandButton command="vmc.receive" args={{ performer: id }}>
            {kit.t('Capture live by VMC')}
          </kit.CommandButton>
        )}
      </div>
    );
  };
}
