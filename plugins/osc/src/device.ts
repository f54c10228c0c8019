import type { Id } from '@sequoia/sdk';
import { defineDevice } from '@sequoia/sdk/device';
import { Heartbeat } from './device/heartbeat';
import { Link } from './device/link';
import { TallySender } from './device/tally-sender';
import { type Outlet, ValueSender } from './device/value-sender';
import main from './main';
import { faultOf, parseHeartbeat, parseMessage, spellMessage } from './message';
import { restingValues } from './values';

/** While a port is refused, the values are sent this often. That is how its return is noticed. */
const PROBE_MS = 1000;

export default defineDevice(main, (builder, { destination, cues }) => {
  /** Where the latest driver of each destination sends tally. */
  const tallyTargets = new Map<Id, string>();

  builder.registerDriver(destination, ({ object, setStatus, log }) => {
    const { id, data } = object;
    const tallyTarget = `${data.host} ${data.port} ${data.tally}`;
    tallyTargets.set(id, tallyTarget);
    if (data.host === '') {
      setStatus('offline', 'It has no host yet');
      return { fire() {} };
    }

    let heartbeat: Heartbeat | undefined;
    let refused: string | undefined;
    let probed = 0;
    const beatFault = data.heartbeat ? faultOf(() => parseHeartbeat(data.heartbeat)) : undefined;
    // Whatever is wrong, a device that can be sent to is never `offline`: the next cue may find it back.
    const report = (): void => {
      const cause = link.cause ?? heartbeat?.cause ?? (beatFault && `Heartbeat: ${beatFault}`);
      if (!link.open) setStatus(cause ? 'offline' : 'connecting', cause);
      else if (cause) setStatus('degraded', cause);
      else setStatus(heartbeat?.answered ? 'ready' : 'unconfirmed');
      if (link.cause && link.cause !== refused) log(link.cause);
      refused = link.cause;
    };
    const resend = (): void => {
      values.forget();
      tally?.forget();
    };
    const listener = { onChange: report, onRestored: resend };
    const link = new Link(data.host, data.port, {
      ...listener,
      onConnected: () => heartbeat?.listen(),
      onPacket: (packet) => heartbeat?.hear(packet),
    });
    const outlet: Outlet = { send: (message) => link.send(message), log };
    const values = new ValueSender(restingValues(data), outlet);
    const tally = data.tally === 'off' ? undefined : new TallySender(data.tally, outlet);
    if (data.heartbeat && !beatFault)
      heartbeat = new Heartbeat(link, parseHeartbeat(data.heartbeat), data.replyPort, listener);
    report();

    return {
      arm: resend,
      update(world, type) {
        if (link.cause !== undefined && performance.now() - probed >= PROBE_MS) {
          probed = performance.now();
          values.repeat();
        }
        tally?.update(world);
        values.update(object.state, world, type);
      },
      fire(cue) {
        const own = cue.as(cues);
        if (!own) return;
        const message = parseMessage(own.data.message);
        link.send(message);
        log(spellMessage(message));
      },
      disarm: () => tally?.clear(),
      dispose() {
        heartbeat?.close();
        // By then a driver that takes over has been made. If it sends elsewhere, no one else will put these lamps out.
        queueMicrotask(() => {
          if (tallyTargets.get(id) !== tallyTarget) tally?.clear();
          link.close();
        });
      },
    };
  });
});
