import type { ComponentType } from 'react';

/** What the app itself adds to the Outputs panel, beneath the devices. */
export const SECTIONS: readonly ComponentType[] = [];
