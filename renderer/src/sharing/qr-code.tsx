import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { t } from '../language/t';

const QUIET_MODULES = 4;
/** Whole pixels, so that a phone sees even squares. */
const MODULE_PX = 4;

export function QrCode({ text }: { text: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'M', border: QUIET_MODULES });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label={t('QR code of the crew link')}
      viewBox={`0 0 ${size} ${size}`}
      width={size * MODULE_PX}
      height={size * MODULE_PX}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} />
    </svg>
  );
}
