import type { WindowKit } from '@sequoia/sdk/view';
import type { ReactNode } from 'react';
import type { AutoKey } from './move-command';

export function AutoKeyButton({ kit, autoKey }: { kit: WindowKit; autoKey: AutoKey }): ReactNode {
  return (
    <span className="keyframes-auto">
      <kit.CommandButton command="keyframes.autoKey" pressed={kit.useStore(autoKey).on}>
        {kit.t('Auto-key')}
      </kit.CommandButton>
    </span>
  );
}
