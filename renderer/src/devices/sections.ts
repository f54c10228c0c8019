import type { ComponentType } from 'react';
import { OscSection } from '../osc/osc-section';

/** What the app itself adds to the Outputs panel, beneath the devices. */
export const SECTIONS: readonly ComponentType[] = [OscSection];
