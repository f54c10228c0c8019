import type { ReactNode } from 'react';
import { useShowMode } from '../app';
import { CommandButton } from '../controls/command-button';
import { t } from '../language/t';

export function ShowModeButton(): ReactNode {
  const on = useShowMode();
  return (
    <CommandButton command="show.mode" className="show-mode" pressed={on} title={t('Show mode')} compact>
      {t('Show mode')}
    </CommandButton>
  );
}
