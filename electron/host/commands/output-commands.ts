import type { CommandTable } from './host-command';

export const outputCommands: CommandTable = {};
