import type { ReactNode } from 'react';

const PATHS = {
  play: 'M4 2.5v11l9.5-5.5z',
  pause: 'M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z',
  start: 'M3 3h2v10H3zM13 3v10L6 8z',
  rewind: 'M8 3v10L1.5 8zM14.5 3v10L8 8z',
  record: 'M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3z',
  stop: 'M3.5 3.5h9v9h-9z',
  open: 'M4 6h8l-4 5z',
  closed: 'M6 4v8l5-4z',
  star: 'm8 1.8 1.9 4 4.3.6-3.1 3 .7 4.4L8 11.7l-3.8 2.1.7-4.4-3.1-3 4.3-.6z',
  menu: 'M2 3.5h12V5H2zM2 7.25h12v1.5H2zM2 11h12v1.5H2z',
  folder: 'M1.5 3h5l1.5 2h6.5v8h-13z',
  file: 'M3.5 1.5h6l3 3v10h-9z',
  window: 'M2 3h12v10H2zm1.5 3v5.5h9V6z',
  fullScreen: 'M2 2h5v1.5H3.5V7H2zm7 0h5v5h-1.5V3.5H9zM2 9h1.5v3.5H7V14H2zm10.5 0H14v5H9v-1.5h3.5z',
  more: 'M6.75 2.5h2.5V5h-2.5zm0 4.25h2.5v2.5h-2.5zm0 4.25h2.5v2.5h-2.5z',
  warning: 'M8 1.5 15.5 14H.5zM7.2 6v4h1.6V6zm0 5v1.6h1.6V11z',
  undo: 'M6 2v3h4a4.25 4.25 0 0 1 0 8.5H5V12h5a2.75 2.75 0 0 0 0-5.5H6v3L1.5 5.75z',
} as const;

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} fillRule="evenodd" />
    </svg>
  );
}
