import { brief, cellOf, type Row, refusalAt, type Sheet } from '../sheet';
import type { Column, Columns } from '../table/choose-columns';
import { isNoTime, readTime, splitRange, type WrittenTime } from './written-time';

export interface TimeCell {
  row: Row;
  column: Column;
  text: string;
  time: WrittenTime;
}

export interface RowTimes {
  start?: TimeCell;
  end?: TimeCell;
  duration?: TimeCell;
}

function whyNoTime(text: string): string {
  if (text === '#FORMULA') return 'its formula has not been worked out; open the file in Excel and save it';
  if (/^[-−]\d/.test(text)) return `"${brief(text)}" is negative, and a time can't be`;
  return `"${brief(text)}" is not a time; write 01:00:12:15, 1:05.5, 12.5 or 300f`;
}

/** What a column's unit, or a lack of one, makes of a time that could be read in more than one way. */
function underUnit(time: WrittenTime, { unit }: Column): WrittenTime {
  if (time.form === 'clock' && (unit === 'm:ss:ff' || unit === 's:ff')) {
    const [frames = 0, second = 0, minute = 0, hour = 0] = [...time.fields].reverse();
    return readTime([hour, minute, second, frames].join(':')) ?? time;
  }
  if (time.form !== 'number' || time.unit) return time;
  if (unit === 'm:ss' && /^\d+[.,]\d\d?$/.test(time.digits))
    return (
      readTime(time.digits.replace(/[.,](\d+)/, (_, second: string) => `:${second.padEnd(2, '0')}`)) ?? time
    );
  // No song lasts a million seconds.
  if (!unit && /^(?:\d{7}|\d{8})$/.test(time.digits))
    return readTime(time.digits.padStart(8, '0').replace(/(..)(?!$)/g, '$1:')) ?? time;
  return unit && !unit.includes(':') ? { ...time, unit } : time;
}

export function timeCell(
  sheet: Sheet,
  row: Row,
  column?: Column,
  text = cellOf(row, column?.index),
): TimeCell | undefined {
  if (!column || isNoTime(text)) return undefined;
  const time = readTime(text);
  if (!time) throw refusalAt(sheet, row, column.index, whyNoTime(text));
  return { row, column, text, time: underUnit(time, column) };
}

export function rowTimes(sheet: Sheet, row: Row, columns: Columns): RowTimes {
  const [from, to] = splitRange(cellOf(row, columns.start?.index));
  const open = /^(?:end|结束|結束)$/i.test(cellOf(row, columns.end?.index));
  return {
    start: timeCell(sheet, row, columns.start, from),
    end:
      (open ? undefined : timeCell(sheet, row, columns.end)) ?? timeCell(sheet, row, columns.start, to ?? ''),
    duration: timeCell(sheet, row, columns.duration),
  };
}
