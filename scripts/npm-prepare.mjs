/** npm's `prepare` script: dist is not in git, so `npm pack` and an install from a git URL have to build it. */
import { prepare } from './prepare.mjs';

const { npm_command: command, npm_config_ignore_scripts: ignoreScripts } = process.env;
// `npm ci` only installs: the other scripts run it themselves, and then build.
// npm 10 runs this script even for `npm pack --ignore-scripts`.
if (command !== 'ci' && !(command === 'pack' && ignoreScripts === 'true')) prepare({ shipped: true });
