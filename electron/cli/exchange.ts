import type { Command } from 'commander';
import type { CommonOptions } from './open-song';

export function addExchangeCommands(_program: Command, _common: () => CommonOptions): void {}
