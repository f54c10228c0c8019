import { Refusal } from '../refusal';
import { RATE_CHOICES, RATES, timebaseName, timebaseNamed } from '../time/named-rates';
import type { Timebase } from '../time/timecode';

export interface Question {
  /** What a script answers it by: `--answer ID=VALUE`. */
  id: string;
  /** A label, such as "Bare numbers are". */
  title: string;
  /** A sentence on why the file doesn't settle it. */
  why?: string;
  choices: readonly { value: string; label: string }[];
  /** The import goes on with this value, and its preview offers the others. */
  assumed?: string;
}

export interface RateQuestion {
  why: string;
  /** Whether the file could be at a rate. The user may still choose one that doesn't fit: refuse it by its line. */
  fits?(timebase: Timebase): boolean;
  /** The file says that it is in drop-frame, and can be. A user who answers 29.97 then means 29.97df. */
  dropFrame?: boolean;
}

/** A question that an import has put. It has no `answer` if the import stopped there. */
export interface PutQuestion extends Omit<Question, 'assumed'> {
  answer?: string;
}

export type Answers = Readonly<Record<string, string>>;

/** Ends a reading that can't go on without the user. */
class Unanswered extends Refusal {
  constructor({ id, title, why, choices }: Question, values = choices.map(({ value }) => value)) {
    const option = id === 'rate' ? '--rate' : `--answer ${id}=`;
    super(`${why ?? title}; give ${option} with one of ${values.join(', ')}`);
  }
}

const numbering = ({ rate, dropFrame }: Timebase): string => `${Math.round(rate.num / rate.den)}${dropFrame}`;

/** The questions of one reading of a file, and the answers that were given before it began. */
export class Questions {
  readonly put = new Map<string, PutQuestion>();

  constructor(
    private answers: Answers,
    private readonly note: (text: string) => void,
  ) {}

  given(id: string): string | undefined {
    return Object.hasOwn(this.answers, id) ? this.answers[id] : undefined;
  }

  /** `offered` are the values that the refusal lists, if not all. */
  ask(question: Question, offered?: string[]): string {
    const { assumed, ...put } = question;
    const answer = this.given(put.id) ?? assumed;
    const values = put.choices.map(({ value }) => value);
    if (answer !== undefined && !values.includes(answer))
      throw new Refusal(`"${answer}" is no answer to ${put.id}; it takes ${values.join(', ')}`);
    this.put.set(put.id, { ...put, answer });
    if (answer === undefined) throw new Unanswered(question, offered);
    return answer;
  }

  /** `song` is the timebase of a song that already has something in it, which a file made for it is likely to share. */
  askRate({ why, fits = () => true, dropFrame }: RateQuestion, song: Timebase | undefined): Timebase {
    const possible: string[] = RATES.filter((name) => fits(timebaseNamed(name)));
    // 23.976 and 24 give the same frames and timecodes, so it does no harm to go on with the whole one.
    const settled = new Set(possible.map((name) => numbering(timebaseNamed(name)))).size === 1;
    const own = song && timebaseName(song);
    // Drop-frame was made for 29.97, and is seldom anything else.
    const usual = possible.join() === '29.97df,59.94df' ? possible[0] : undefined;
    const assumed = possible.find((name) => name === own) ?? (settled ? possible.at(-1) : usual);
    if (assumed && possible.length > 1 && this.given('rate') === undefined)
      this.note(
        `It was read at ${assumed} fps, but could be at ${possible.filter((one) => one !== assumed).join(', ')}`,
      );
    const question = { id: 'rate', title: 'Frame rate', why, choices: RATE_CHOICES, assumed };
    const answer = this.ask(question, possible.length > 0 ? possible : undefined);
    const dropping = timebaseNamed(`${answer}df`);
    if (!dropFrame || !dropping.dropFrame || answer.endsWith('df')) return timebaseNamed(answer);
    this.note(`Its timecodes are in drop-frame, so it was read at ${timebaseName(dropping)}`);
    this.answers = { ...this.answers, rate: timebaseName(dropping) };
    return dropping;
  }
}
