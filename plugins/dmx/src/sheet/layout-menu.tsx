import type { WindowKit } from '@sequoia/sdk/view';
import type { ReactNode } from 'react';
import { layoutText, PRESETS } from '../patch/layout';

interface Props {
  kit: WindowKit;
  label: string;
  /** A channel order as text. */
  value: string;
  onChange(value: string): void;
}

export function LayoutMenu({ kit, label, value, onChange }: Props): ReactNode {
  return (
    <select aria-label={label} title={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {PRESETS.map(({ title, layout }) => (
        <option key={title} value={layoutText(layout)}>
          {kit.t(title)}
        </option>
      ))}
      {!PRESETS.some(({ layout }) => layoutText(layout) === value) && (
        <option value={value}>{kit.t('Custom')}</option>
      )}
    </select>
  );
}
