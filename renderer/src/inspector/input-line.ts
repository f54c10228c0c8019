import type { Id } from '@sequoia/sdk';
import type { Commands } from '../commands/commands';
import { Cell } from '../replica/signal';
import type { HandInput } from './input-fields';

/** One control's way to the host. It remembers where the control was left, as a desk's fader stays put. */
class InputLine {
  readonly value = new Cell<unknown>(undefined);
  private sending = false;
  private waiting: { value: unknown; timeStamp: number } | undefined;

  constructor(
    private readonly commands: Commands,
    private readonly address: { object: Id; input: string },
  ) {}

  async send(value: unknown, timeStamp = performance.now()): Promise<void> {
    const before = this.value.value;
    this.value.set(value);
    const done = await this.commands.run('input.send', { ...this.address, value }, { timeStamp });
    if (!done && this.value.value === value) this.value.set(before);
  }

  /** For a fader. While the host is busy with one value only the latest waits, so the host never falls behind. */
  async stream(value: unknown, timeStamp: number): Promise<void> {
    this.value.set(value);
    this.waiting = { value, timeStamp };
    if (this.sending) return;
    this.sending = true;
    for (let next = this.take(); next; next = this.take())
      await this.commands.run('input.send', { ...this.address, value: next.value }, next);
    this.sending = false;
  }

  private take(): InputLine['waiting'] {
    const { waiting } = this;
    this.waiting = undefined;
    return waiting;
  }
}

const lines = new Map<string, InputLine>();

/** A reload that changes the input's schema gives it a new line, as the old value may not fit. */
export function lineTo(commands: Commands, object: Id, { id: input, field }: HandInput): InputLine {
  const key = JSON.stringify([object, input, field]);
  const line = lines.get(key) ?? new InputLine(commands, { object, input });
  lines.set(key, line);
  return line;
}
