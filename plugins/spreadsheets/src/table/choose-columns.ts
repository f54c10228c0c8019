import type { ImportContext } from '@sequoia/sdk';
import { brief, cellOf, columnLetters, listed, type Row, refusalAt } from '../sheet';
import type { Unit } from '../times/units';
import { readTime, splitRange } from '../times/written-time';
import type { Table } from './choose-sheet';
import type { Role } from './column-names';

export interface Column {
  index: number;
  title: string;
  unit?: Unit;
}

type Single = Exclude<Role, 'shot' | 'time' | 'framing' | 'notes' | 'camera'>;
export type Columns = Partial<Record<Single, Column>> & { camera: Column; notes: Column[] };

interface Candidate extends Column {
  role?: Role;
  rank: number;
  /** Some of what it holds, from the top. */
  values: string[];
}

const SAMPLE = 200;
const LONGEST_NUMBER = 12;

const mostly = ({ values }: Candidate, test: (value: string) => boolean): boolean =>
  values.filter(test).length * 2 >= values.length;
const holdsTimes = (column: Candidate): boolean =>
  mostly(column, (value) => !!readTime(splitRange(value)[0]));
const holdsNumbers = (column: Candidate): boolean =>
  mostly(
    column,
    (value) => value.length <= LONGEST_NUMBER && /^\S*\p{Nd}\S*$|^[A-Z]$|^shot \d/iu.test(value),
  );

function candidatesOf({ header }: Table, body: readonly Row[]): Candidate[] {
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), header.titles.length);
  // A heading has one cell, and like a repeated header says nothing of what its column holds.
  const rows = body.filter(({ cells }) => {
    const own = cells.filter((cell, i) => cell.trim() !== '' && cell.trim() !== header.titles[i]);
    return own.length > 1;
  });
  return [...Array(width).keys()].map((index) => {
    const title = header.titles[index] ?? '';
    const values: string[] = [];
    for (const row of rows) {
      const value = cellOf(row, index);
      if (value && values.push(value) === SAMPLE) break;
    }
    return { rank: 0, ...header.names[index], index, title: brief(title) || columnLetters(index), values };
  });
}

function askColumn(
  { ask }: ImportContext,
  question: { id: string; title: string; why: string },
  options: readonly Candidate[],
  assumed?: Candidate,
): Candidate | undefined {
  const value = ({ title, index }: Candidate): string =>
    options.filter((one) => one.title === title).length > 1 ? `${title} ${columnLetters(index)}` : title;
  const choices = options.map((one) => ({ value: value(one), label: value(one) }));
  const answer = ask({ ...question, choices, assumed: assumed && value(assumed) });
  return options.find((one) => value(one) === answer);
}

/** "Time" over 3, 2, 5, 2 is a storyboard's lengths. Over rising values it is where shots start. */
function holdsLengths(column: Candidate, { ask, note }: ImportContext): boolean {
  const sizes = column.values.flatMap((value) => readTime(value)?.size ?? []);
  const rises = sizes.filter((size, i) => size > (sizes[i - 1] ?? size)).length;
  if (sizes.includes(0) || rises >= (sizes.length - 1) * 0.8) return false;
  const answer = ask({
    id: 'time',
    title: 'The time column gives',
    why: `The times under ${column.title} don't rise, so they may be lengths`,
    choices: [
      { value: 'starts', label: 'Where shots start' },
      { value: 'lengths', label: 'How long shots last' },
    ],
    assumed: new Set(sizes).size < sizes.length ? 'lengths' : undefined,
  });
  if (answer === 'lengths') note(`The times under ${column.title} were read as lengths`);
  return answer === 'lengths';
}

/** Gives each role a column, by its name and by what it holds, and lists the columns that are left over. */
export function chooseColumns(table: Table, body: readonly Row[], context: ImportContext): Columns {
  const { sheet, header } = table;
  const filled = candidatesOf(table, body).filter(
    ({ values, role }) => values.length > 0 || (sheet.exported && role),
  );

  const named = (...roles: Role[]): Candidate[] =>
    roles.flatMap((role) => filled.filter((one) => one.role === role).sort((a, b) => a.rank - b.rank));
  const choose = (id: string, title: string, options: Candidate[]): Candidate | undefined => {
    if (options.length < 2) return options[0];
    const why = `Several columns could be the same thing: ${listed(options.map((one) => one.title))}`;
    const [first, second] = options;
    // Of two with one name, as in lists side by side, neither is likelier.
    const twins = first?.title === second?.title && first?.values.join() !== second?.values.join();
    return askColumn(context, { id, title, why }, options, twins ? undefined : first);
  };
  const timed = (...roles: Role[]): Candidate[] => {
    const options = named(...roles);
    return options.some(holdsTimes) ? options.filter(holdsTimes) : options;
  };

  let start = choose('in', 'Column of start times', timed('start', 'time'));
  const end = choose('out', 'Column of end times', timed('end'));
  let duration = choose('duration', 'Column of lengths', timed('duration'));
  if (start?.role === 'time' && !end && !duration && holdsLengths(start, context))
    [start, duration] = [undefined, start];
  if (!start && !end && !duration)
    throw refusalAt(sheet, header.row, 0, 'there are no times below the header');

  // "In (frames), Out, Duration" names the unit once.
  if (end) end.unit ??= start?.unit;
  if (duration && !duration.values.some((value) => /^\d+[.,]\d\d?$/.test(value)))
    duration.unit ??= start?.unit;

  const [shot] = named('shot');
  const wordy = shot && !sheet.exported && !holdsNumbers(shot) ? shot : undefined;
  const numbers = named('number');
  const number = numbers.find(({ rank }) => rank === 0) ?? (wordy ? undefined : shot) ?? numbers[0];
  const taken: (Candidate | undefined)[] = [start, end, duration];
  const spare = filled.filter((one) => !taken.includes(one));
  let camera = choose('camera', 'Column of cameras', named('camera')) ?? named('slot')[0];

  if (!camera && spare.length > 0) {
    const why = `No column in line ${header.row.line} is named Camera and filled in`;
    const question = { id: 'camera', title: 'Column of cameras', why };
    camera = askColumn(context, question, spare, wordy ?? named('framing')[0]);
    context.note(`The cameras were taken from the column ${camera?.title}`);
  }
  if (!camera)
    throw refusalAt(sheet, header.row, 0, 'no column gives the cameras; name one Camera, and fill it in');

  const notes = filled.filter(
    (one) => one !== camera && (one === wordy || one.role === 'notes' || one.role === 'framing'),
  );
  const others = ['bank', 'slot', 'target', 'transition', 'dissolve', 'section', 'rate', 'origin'] as const;
  const rest: Partial<Record<Single, Column>> = Object.fromEntries(
    others.map((role) => [role, named(role)[0]]),
  );
  const used = new Set([start, end, duration, number, camera, ...notes, ...Object.values(rest)]);
  const left = filled.filter((one) => !used.has(one));
  if (left.length > 0) context.note(`These columns were left out: ${listed(left.map(({ title }) => title))}`);
  return { ...rest, start, end, duration, number, camera, notes };
}
