/** A request that can't be met. Its message is shown to the user as it stands, with no stack trace. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
