import type { ReactNode } from 'react';
import { useApp, useShow } from '../app';
import { t, translate } from '../language/t';
import { runAndChoose } from '../timeline/choose-added';

/** A button for each kind of device. The new one's settings open in the inspector. */
export function AddDevice({ kinds, onAdded }: { kinds: readonly string[]; onAdded(): void }): ReactNode {
  const app = useApp();
  const { registry } = useShow();
  return (
    <div className="add-device">
      <h3>{t('Add a device')}</h3>
      {kinds.map((type) => (
        <button
          key={type}
          type="button"
          onClick={() => void runAndChoose(app, 'object.add', { type }).then(onAdded)}
        >
          + {translate(registry.bindings.get(type)?.title ?? type)}
        </button>
      ))}
    </div>
  );
}
