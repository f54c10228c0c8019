import type { ReactNode } from 'react';
import { useApp, useShow } from '../app';
import { t, translate } from '../language/t';
import { runAndChoose } from '../timeline/choose-added';
import { makeRoomForSettings } from './make-room';

/** A button for each kind of device. The new one's settings open in the inspector. */
export function AddDevice({ kinds, onAdded }: { kinds: readonly string[]; onAdded(): void }): ReactNode {
  const app = useApp();
  const { registry } = useShow();
  const add = async (type: string): Promise<void> => {
    await runAndChoose(app, 'object.add', { type });
    makeRoomForSettings(app.workspace);
    onAdded();
  };
  return (
    <div className="add-device">
      <h3>{t('Add a device')}</h3>
      {kinds.map((type) => (
        <button key={type} type="button" onClick={() => void add(type)}>
          + {translate(registry.bindings.get(type)?.title ?? type)}
        </button>
      ))}
    </div>
  );
}
