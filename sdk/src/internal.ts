/** What the host and the windows share. Plugins can't import it, and it may change in any release. */

export { SteppedClock } from './transport/clock';
export { Player } from './transport/player';
export { Transport } from './transport/transport';
