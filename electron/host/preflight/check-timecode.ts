import type { Show } from '@sequoia/sdk';
import { type ChaseState, ltcTimebase, rateName } from '@sequoia/sdk/internal';
import type { Findings } from './findings';

/** This machine's timecode, which only a running host and its window know. */
export interface Timecode {
  chase: ChaseState;
  sending: boolean;
  /** Why the window can send none. */
  unsent?: string;
}

/** Between songs there may well be no signal, so that alone is a warning. */
export function checkTimecode({ chase, sending, unsent }: Timecode, { songs }: Show, found: Findings): void {
  const panel = 'timecode';
  const inPanel = { advice: 'Check the settings in the Timecode panel', panel } as const;
  if (chase.on) {
    if (chase.problem) found.say(true, chase.problem, inPanel);
    else if (chase.lock === 'no-signal') {
      found.say(false, 'No timecode is coming in', {
        advice: 'Have the source roll, and watch it lock',
        panel,
      });
    }
    if (chase.wrongRate)
      found.say(true, chase.wrongRate, { advice: "Change the source's rate, or the song's", panel });
    for (const clash of chase.clashes)
      found.say(true, clash, { advice: 'Give each song an hour of its own' });
  }
  if (!sending) return;
  if (unsent) found.say(true, `No timecode is sent: ${unsent}`, inPanel);
  for (const song of songs.filter((one) => !one.spare && !ltcTimebase(one))) {
    found.say(true, `LTC can't run at ${rateName(song.rate)} fps`, {
      advice: "Change the song's rate, or send no timecode",
      where: song.name,
      song: song.id,
    });
  }
}
