import { Refusal } from '../refusal';
import { type Rate, rateName } from './rate';

export interface Timebase {
  rate: Rate;
  dropFrame: boolean;
}

/** Labels a second, and labels skipped at the top of each minute but every tenth. */
function numbering({ rate, dropFrame }: Timebase): { fps: number; dropped: number } {
  const fps = Math.round(rate.num / rate.den);
  return { fps, dropped: dropFrame ? fps / 15 : 0 };
}

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** `HH:MM:SS:FF`, with `;` before the frames in drop-frame. Hours don't wrap at 24. */
export function formatTimecode(frame: number, timebase: Timebase): string {
  if (frame < 0) return `-${formatTimecode(-frame, timebase)}`;
  const { fps, dropped } = numbering(timebase);
  const perMinute = fps * 60 - dropped;
  const perTenMinutes = perMinute * 10 + dropped;
  const shortMinutes =
    9 * Math.floor(frame / perTenMinutes) +
    Math.max(0, Math.floor(((frame % perTenMinutes) - dropped) / perMinute));
  const label = frame + dropped * shortMinutes;
  const second = Math.floor(label / fps);
  const clock = [second / 3600, (second / 60) % 60, second % 60].map(twoDigits).join(':');
  return `${clock}${timebase.dropFrame ? ';' : ':'}${twoDigits(label % fps)}`;
}

export const TIMECODE = /^(\d{1,2})[:;.](\d{1,2})[:;.](\d{1,2})[:;.,](\d{1,3})$/;

/** The frame that `text` labels. The timebase decides on drop-frame, whatever the separators are. */
export function parseTimecode(text: string, timebase: Timebase): number {
  const match = TIMECODE.exec(text.trim());
  if (!match) throw new Refusal(`"${text}" is not a timecode; write HH:MM:SS:FF`);
  const [hour = 0, minute = 0, second = 0, frame = 0] = match.slice(1).map(Number);
  const { fps, dropped } = numbering(timebase);
  if (minute > 59 || second > 59) throw new Refusal(`${text} has more than 59 minutes or seconds`);
  if (frame >= fps) {
    throw new Refusal(
      `${text} has frame ${frame}, but at ${rateName(timebase.rate)} fps the last is ${fps - 1}`,
    );
  }
  if (second === 0 && minute % 10 !== 0 && frame < dropped) {
    throw new Refusal(`${text} is skipped in drop-frame timecode`);
  }
  const minutes = hour * 60 + minute;
  return (minutes * 60 + second) * fps + frame - dropped * (minutes - Math.floor(minutes / 10));
}
