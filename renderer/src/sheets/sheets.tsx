import type { ComponentType, ReactNode } from 'react';
import { useApp } from '../app';
import { ExchangeSheet } from '../exchange/exchange-sheet';
import { KeymapEditor } from '../keymap/keymap-editor';
import type { SheetName } from '../layout/workspace';
import { PreflightSheet } from '../preflight/preflight-sheet';
import { RenderSheet } from '../render/sheet/render-sheet';
import { useCell } from '../replica/signal';
import { KeySheet } from './key-sheet';
import { LogSheet } from './log-sheet';
import { Palette } from './palette';
import { PluginSheet } from './plugin-sheet';
import { ShowMenu } from './show-menu';

const SHEETS: Record<SheetName, ComponentType> = {
  exchange: ExchangeSheet,
  keymap: KeymapEditor,
  keys: KeySheet,
  log: LogSheet,
  menu: ShowMenu,
  palette: Palette,
  plugins: PluginSheet,
  preflight: PreflightSheet,
  render: RenderSheet,
};

export function Sheets(): ReactNode {
  const name = useCell(useApp().workspace.sheet);
  const Open = name && SHEETS[name];
  return Open && <Open />;
}
