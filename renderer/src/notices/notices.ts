import { Cell } from '../replica/signal';

export interface Notice {
  kind: 'notice' | 'refusal' | 'error';
  text: string;
}

const SHOWN_MS = { notice: 6000, refusal: 4000, error: 12_000 } as const;
const MOST_SHOWN = 3;

/** Passing messages, which never take the keyboard, and this window's standing faults. */
export class Notices {
  readonly shown = new Cell<readonly Notice[]>([]);
  readonly faults = new Cell<readonly string[]>([]);

  /** Returns the function that takes it down early. */
  show(kind: Notice['kind'], text: string): () => void {
    const notice = { kind, text };
    this.shown.set([...this.shown.value.filter((one) => one.text !== text), notice].slice(-MOST_SHOWN));
    const hide = (): void => this.shown.set(this.shown.value.filter((one) => one !== notice));
    setTimeout(hide, SHOWN_MS[kind]);
    return hide;
  }

  /** Each fault is told once, however often it recurs. */
  readonly fault = (text: string): void => {
    if (!this.faults.value.includes(text)) this.faults.set([...this.faults.value, text]);
  };
}
