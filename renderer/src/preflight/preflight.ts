import { messageOf, type PreflightReport } from '@sequoia/sdk/internal';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { outlet } from '../ltc-output/ltc-output';
import { callHost } from '../replica/api';
import { Cell } from '../replica/signal';

interface PreflightState {
  checking: boolean;
  /** The last, which stays in view while the next is made. */
  report?: PreflightReport & { at: Date };
  failure?: string;
}

export const preflightState = new Cell<PreflightState>({ checking: false });
let checks = 0;

async function check({ replica, media }: App): Promise<void> {
  const mine = ++checks;
  const unplayable = Object.fromEntries(
    (replica.state.value?.show.media ?? []).map(({ id }) => [
      id,
      replica.status.value?.missingMedia.includes(id) ? undefined : media.problem(id),
    ]),
  );
  const outcome = await callHost<PreflightReport>('/api/preflight', {
    method: 'POST',
    body: JSON.stringify({ unplayable, unsent: outlet.value.problem ?? undefined }),
  }).then(
    (report) => ({ report: { ...report, at: new Date() } }),
    (error: unknown) => ({ failure: messageOf(error) }),
  );
  if (mine === checks) preflightState.set({ checking: false, ...outcome });
}

export function preflightCommands(app: App): Record<string, ViewCommand> {
  const { workspace, replica, commands } = app;
  const { sheet } = workspace;
  let playing = false;
  // On the night, the list must not be left over the monitors, nor take the Esc that rejoins the take.
  replica.state.subscribe(() => {
    const was = playing;
    playing = (replica.state.value?.anchor.speed ?? 0) !== 0;
    if (playing && !was && commands.showMode && sheet.value === 'preflight') sheet.set(null);
  });
  replica.replaced.subscribe(() => sheet.value === 'preflight' && void commands.run('show.preflight'));
  return {
    'show.preflight': {
      title: 'Preflight',
      keys: [{ key: 'Ctrl+Shift+F' }],
      run() {
        const report = sheet.value === 'preflight' ? preflightState.value.report : undefined;
        preflightState.set({ checking: true, report });
        sheet.set('preflight');
        void check(app);
      },
    },
  };
}
