import { setImmediate as breathe } from 'node:timers/promises';
import { type Id, Refusal, type StreamSample, snapToFrame, type Ticks } from '@sequoia/sdk';
import {
  buildTakeRecorders,
  type LiveState,
  messageOf,
  type Registry,
  type TakeRecorder,
} from '@sequoia/sdk/internal';
import { applyInputs, type Input } from '../session/inputs';
import { Lookout } from '../session/lookout';
import { RecordingPass, songIn } from '../session/recording-pass';
import type { Session } from '../session/session';
import { ShowDocument } from '../session/show-document';
import type { Performed } from './history';
import { lastPerformance } from './last-performance';

/** The show goes on meanwhile, and a cut waits no longer than this for its turn. */
const SLICE_MS = 5;
/** More than this take long enough to be announced. */
const MANY_INPUTS = 200;

/** Without those that a reloaded plugin no longer has, or no longer accepts. */
function inputsOf({ inputs, revision }: Performed, registry: Registry): Input[] {
  return inputs.flatMap(({ type: id, object, value, dense }) => {
    const type = dense ? undefined : registry.inputs.get(id);
    if (!type || revision === registry.revision) return type ? { type, object, value } : [];
    const checked = type.value.safeParse(value);
    return checked.success ? { type, object, value: checked.data } : [];
  });
}

/**
 * Records the last performance after the event: its inputs are sent again, with their own stamps, to a pass on a
 * copy of the show. The takes then join the show as one undo step. `since` is a tape time. Returns their name.
 */
export async function keepThat(session: Session, since: number, at: Ticks): Promise<string> {
  const { services, show, rewinder } = session;
  const { registry, log } = services;
  const { revision } = registry;
  const lookout = new Lookout(services);
  const { entries, reached, objects, byHand, streamed } = lastPerformance(session, lookout, since, at);
  if (entries.length > MANY_INPUTS) log.write('notice', 'Keeping that…');
  const [first] = entries;
  const startOf = ({ position }: Performed): Ticks =>
    snapToFrame(Math.max(0, position), songIn(show, first.song).rate);
  const opening = byHand ?? first;
  let { live } = rewinder.sceneAt(opening.tape - 1);
  const recordersAt = (entry: Performed, by: Lookout, wanted: (id: Id) => boolean): TakeRecorder[] =>
    buildTakeRecorders(by.at(show, live, { ...entry, position: startOf(entry) }), ({ id }) => wanted(id));
  const recorders = [
    ...recordersAt(opening, lookout, (id) => objects.has(id) && !streamed.has(id)),
    ...recordersAt(first, new Lookout(services), (id) => streamed.has(id)),
  ];
  const copy = new ShowDocument(show, registry, () => {});
  const pass = new RecordingPass(
    copy,
    first.song,
    recorders,
    startOf(first),
    (name) => session.streams.recorded.create(name),
    (_, error) => {
      throw error;
    },
  );
  live = pass.liveForPass(live, (type, error) => log.write('error', `${type} failed: ${messageOf(error)}`));

  const present = new Set(
    lookout
      .at(copy.show, live, opening)
      .allObjects()
      .map(({ id }) => id),
  );
  let rested = performance.now();
  for (const entry of entries) {
    const worldWith = (now: LiveState['objects']): ReturnType<Lookout['at']> =>
      lookout.at(copy.show, now, entry);
    const inputs =
      entry.tape < opening.tape ? [] : inputsOf(entry, registry).filter(({ object }) => present.has(object));
    live = applyInputs(inputs, live, worldWith);
    if (inputs.length > 0) pass.record(inputs, entry.position, 0);
    for (const { type, object, value, dense } of entry.inputs)
      if (dense) pass.recordSample(type, object, value as StreamSample, entry.position, 0);
    pass.forgetBefore(0);
    if (performance.now() - rested < SLICE_MS) continue;
    await breathe();
    rested = performance.now();
    if (session.closed || session.pass || registry.revision !== revision) {
      pass.discardFiles();
      throw new Refusal('The show changed while that was being kept; try again');
    }
  }
  pass.finish(reached);
  session.edit(`Keep ${pass.name}`, services.clock.now(), (context) => pass.addTakesTo(context.show));
  for (const input of entries.flatMap(({ inputs }) => inputs))
    input.take = pass.takeOf(input.object) ?? input.take;
  return pass.name;
}
