import type { ShellBridge } from '@sequoia/sdk/internal';

/** The desktop shell, or undefined in a browser. */
export const shell: ShellBridge | undefined = (window as { sequoiaShell?: ShellBridge }).sequoiaShell;
