import type { CommandTable } from './host-command';

export const inputCommands: CommandTable = {};
