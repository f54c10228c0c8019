import type { CaptureDevices } from '@sequoia/sdk/view';
import { useEffect } from 'react';
import { useApp } from '../app';
import { useCell } from '../replica/signal';

export function useCaptureDevices(): CaptureDevices {
  const { devices: list } = useApp().stage.sources;
  useEffect(() => void list.look(), [list]);
  const { devices, unnamed, problem } = useCell(list.listing);
  return {
    devices: devices.map(({ label, number }) => ({ label, number })),
    problem,
    ask: unnamed ? () => void list.look({ ask: true, insist: true }) : undefined,
  };
}
