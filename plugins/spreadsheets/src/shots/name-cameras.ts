import type { ImportedCamera } from '@sequoia/sdk';
import { cellOf, plain, type Row, type Sheet } from '../sheet';
import type { Column, Columns } from '../table/choose-columns';
import type { ShotRow } from '../table/shot-rows';
import { cellText } from './cell-text';

const NUMBERED = /^(?:camera|cam|c|机位|機位)?[ .#_-]*0*(\d{1,3})(?:\.0)? ?(?:[号號][机機]?位?|[机機])?$/;

/** `Wide`, `wide.` and `ＷＩＤＥ` are one camera, and so are `1`, `CAM 1` and `1号机`. */
function spellingOf(name: string): string {
  const text = plain(name).replace(/[.。]$/, '');
  return NUMBERED.exec(text)?.[1] ?? text;
}

/** Of spellings that are as common as each other, `Wide` is better than `WIDE`, `wide` or `Wide.` */
const untidiness = (name: string): number => (/^[A-Z][a-z].*[^.]$/.test(name) ? 0 : 1);

/** The one that is there most often, and of equals the first. */
function commonest(values: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * Each row's camera. Two of one name are told apart by bank and slot, but a place belongs to one name only:
 * someone who changes a row's camera seldom changes its slot too.
 */
export function nameCameras(
  sheet: Sheet,
  shots: readonly ShotRow[],
  columns: Columns,
): Map<Row, ImportedCamera> {
  const whole = (row: Row, column?: Column): number | undefined => {
    const value = Number(plain(cellOf(row, column?.index)) || Number.NaN);
    return Number.isInteger(value) && value >= 0 ? value : undefined;
  };
  const mentions = shots.flatMap(({ row, camera }) => {
    if (camera === undefined) return [];
    const name = cellText(sheet, camera);
    const written = whole(row, columns.slot);
    // The tenth slot is on the 0 key.
    const slot = written === 0 ? 10 : written;
    const bank = slot && (whole(row, columns.bank) ?? 1);
    return { row, name, spelling: spellingOf(name), bank, slot, place: slot ? `${bank}.${slot}` : '' };
  });
  const owners = new Map(
    [...grouped(mentions, ({ place }) => place)].map(([place, all]) => [
      place,
      commonest(all.map((one) => one.spelling)),
    ]),
  );
  const owns = ({ place, spelling }: (typeof mentions)[number]): boolean =>
    place !== '' && owners.get(place) === spelling;
  const homes = new Map(
    mentions
      .filter(owns)
      .reverse()
      .map(({ spelling, place }) => [spelling, place]),
  );
  const groups = grouped(mentions, (one) =>
    owns(one) ? one.place : (homes.get(one.spelling) ?? `:${one.spelling}`),
  );
  const cameras = new Map<Row, ImportedCamera>();
  const names = new Set<string>();
  for (const [place, all] of groups) {
    const name = commonest(all.map((one) => one.name).sort((a, b) => untidiness(a) - untidiness(b)));
    const { bank, slot } = all.find(owns) ?? {};
    const camera = {
      name,
      ...(names.has(name) && { key: `${name} (${place})` }),
      ...(slot && { bank, slot }),
    };
    names.add(name);
    for (const { row } of all) cameras.set(row, camera);
  }
  return cameras;
}
