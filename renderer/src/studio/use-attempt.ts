import { messageOf } from '@sequoia/sdk/internal';
import { useApp } from '../app';

/** Returns the function that tells the user if a piece of work is refused. */
export function useAttempt(): (work: Promise<unknown>) => void {
  const { notices } = useApp();
  return (work) => void work.catch((error: unknown) => notices.show('refusal', messageOf(error)));
}
