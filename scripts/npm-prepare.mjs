/** npm's `prepare` script: dist is not in git, so `npm pack` and an install from a git URL have to build it. */
import { basename } from 'node:path';
import { prepare, root, say } from './prepare.mjs';

const {
  npm_command: command,
  npm_config_global: global,
  npm_config_ignore_scripts: ignoreScripts,
} = process.env;

// npm would install a link to its temporary clone, and then delete the clone.
if (global === 'true' && basename(root).startsWith('git-clone')) {
  say(
    "npm can't install this globally from a git URL. Run `npm pack URL`, then `npm install --global` on the file that it makes",
  );
  process.exit(1);
}

// `npm ci` only installs: the other scripts run it themselves, and then build.
// npm 10 runs this script even for `npm pack --ignore-scripts`.
if (command !== 'ci' && !(command === 'pack' && ignoreScripts === 'true')) prepare({ shipped: true });
