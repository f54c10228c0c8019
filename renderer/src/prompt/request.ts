import type { CommandSummary, Form } from '@sequoia/sdk/internal';
import { callHost } from '../replica/api';

/** A command that is waiting for its form to be filled in. */
export interface PromptRequest {
  command: CommandSummary;
  given: object;
  form: Form;
  /** Ends the wait, with whether the command was done. */
  close(done: boolean): void;
}

/** These say what a command is about, and not what it is to do. */
const SUBJECTS = ['sections', 'song', 'marker', 'object', 'binding', 'track', 'group'];

/** Whether it is worth asking the host for the command's form. Drags and buttons that say it all don't wait for that. */
export function mayAsk({ asks, args: schema }: CommandSummary, given: object): boolean {
  const keys = Object.keys(given);
  return (
    asks === true &&
    (schema.required?.some((key) => !keys.includes(key)) || keys.every((key) => SUBJECTS.includes(key)))
  );
}

export function fetchForm(command: string, given: object): Promise<Form> {
  return callHost(`/api/forms/${command}`, { method: 'POST', body: JSON.stringify(given) });
}
