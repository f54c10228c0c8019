import type { ComponentType } from 'react';
import { OscSection } from '../osc/osc-section';
import { CrewSection } from '../sharing/crew-section';
import { ProgramSection } from '../sharing/program-section';

/** What the app itself adds to the Outputs panel, beneath the devices. */
export const SECTIONS: readonly ComponentType[] = [ProgramSection, CrewSection, OscSection];
