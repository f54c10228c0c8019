import type { SourcePlace } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import './place-link.css';

/** Opens a plugin's source at a place. The studio doesn't show what a plugin has installed, so that is plain text. */
export function PlaceLink({ folder, place }: { folder: string | undefined; place: SourcePlace }): ReactNode {
  const { workspace } = useApp();
  const text = `${place.file}:${place.line}`;
  if (!folder || /(^|\/)(node_modules|\.\.)\//.test(place.file)) return text;
  return (
    <button type="button" className="place-link" onClick={() => workspace.studio.open(folder, place)}>
      {text}
    </button>
  );
}
