import { messageOf } from '@sequoia/sdk/internal';
import { catchStrayErrors } from '../host/plugins/stray-errors';
import { warn } from './output';
import { program } from './program';

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', () => {});

catchStrayErrors((error) => {
  console.error(error);
  process.exit(1);
});

program
  .parseAsync()
  .catch((error: unknown) => {
    warn(messageOf(error));
    process.exitCode = 1;
  })
  // A timer that a plugin started would otherwise keep the command from ending.
  .finally(() => process.stderr.write('', () => process.stdout.write('', () => process.exit())));
