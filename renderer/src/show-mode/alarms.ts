import type { ChaseState, DevicesState } from '@sequoia/sdk/internal';
import { needsArming } from '../devices/needs-arming';
import { isTroubled, STATUSES } from '../devices/words';
import { t, translate } from '../language/t';
import { lockWords } from '../timecode/words';

export interface Alarm {
  about: 'host' | 'timecode' | 'timecode-out' | 'devices' | 'arming';
  headline: string;
  detail: string;
  remedy?: { command: string; label: string };
}

interface Situation {
  connected: boolean;
  outputs: DevicesState | null;
  chase: ChaseState | null;
  /** Whether timecode is to be sent, and why it can't be. */
  timecodeOut: { on: boolean; problem: string | null };
  playing: boolean;
  /** The playhead is past the song's start and short of its end. */
  midSong: boolean;
}

function timecodeAlarm({ chase, midSong }: Situation): Alarm[] {
  if (!chase?.on) return [];
  const alarm = (headline: string, detail: string): Alarm[] => [
    {
      about: 'timecode',
      headline,
      detail,
      remedy: { command: 'timecode.chase', label: t('Take the clock back') },
    },
  ];
  if (chase.lock === 'no-signal' && chase.problem) return alarm(t('No timecode'), translate(chase.problem));
  // Between songs, house timecode is often silent.
  if (chase.lock === 'freewheeling' && midSong) return alarm(t('No timecode'), lockWords(chase).text);
  if (chase.lock === 'no-signal' && midSong) return alarm(t('No timecode'), t('It stopped in mid-song'));
  return chase.wrongRate ? alarm(t('Wrong rate'), translate(chase.wrongRate)) : [];
}

function deviceAlarm({ outputs }: Situation): Alarm[] {
  const troubled = outputs?.devices.filter(({ status }) => isTroubled(status)) ?? [];
  if (troubled.length === 0) return [];
  const headline = troubled.map(({ name, status }) => `${name} ${STATUSES[status]}`).join(' · ');
  const causes = troubled.flatMap(({ cause }) => cause?.split('\n').map(translate) ?? []);
  return [{ about: 'devices', headline, detail: causes.join(' · ') }];
}

function timecodeOutAlarm({ timecodeOut: { on, problem } }: Situation): Alarm[] {
  return on && problem
    ? [{ about: 'timecode-out', headline: t('No timecode is sent'), detail: translate(problem) }]
    : [];
}

function armingAlarm({ outputs, timecodeOut, playing }: Situation): Alarm[] {
  if (!playing || !outputs || outputs.armed || !needsArming(outputs, timecodeOut)) return [];
  const remedy = { command: 'outputs.arm', label: t('Arm outputs') };
  return [
    { about: 'arming', headline: t('Outputs are off'), detail: t('No device follows the song'), remedy },
  ];
}

/** What keeps the show from going out as it should: at most one alarm about each thing. */
export function alarmsOf(situation: Situation): Alarm[] {
  // All else that the window knows is out of date.
  if (!situation.connected)
    return [
      { about: 'host', headline: t('The host is away'), detail: t('Nothing is sent, and keys do nothing') },
    ];
  return [timecodeAlarm, timecodeOutAlarm, deviceAlarm, armingAlarm].flatMap((alarm) => alarm(situation));
}
