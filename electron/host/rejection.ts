import { Refusal } from '@sequoia/sdk';

/** A refusal with its HTTP status. */
export class Rejection extends Refusal {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}
