import { escape as escaped, unescape as unescaped } from 'node:querystring';
import { z } from '@sequoia/sdk';
import type { Collection, Setting } from './look';
import { type ObsSocket, type Request, request } from './obs-socket';

/** OBS garbles persistent data that isn't ASCII, so names go there escaped. */
const noteModel = z.object({ name: z.string(), ms: z.number().nullable(), at: z.number() });
/** An older note is of another night, and the operator has long since put things right. */
const NOTE_LASTS_MS = 24 * 3600_000;

const slotOf = ({ name }: Collection): { realm: string; slotName: string } => ({
  realm: 'OBS_WEBSOCKET_DATA_REALM_GLOBAL',
  slotName: `sequoia-director/transition/${escaped(name)}`,
});

/**
 * The operator's transition, while ours is selected in its place. A note of it is kept in OBS's own persistent
 * data, where it outlasts this process, the host and OBS itself, and is found by a spare machine too.
 */
export class Loan {
  /** What is to be put back. Undefined while nothing has been changed. */
  theirs: Setting | undefined;
  /** The setting as we last left it or saw it, so that any other is the operator's doing. */
  left: Setting;
  private noted: string | undefined;

  static async read(socket: ObsSocket, collection: Collection, now: Setting): Promise<Loan> {
    const [slot] = await socket.ask([request('GetPersistentData', slotOf(collection))]);
    return new Loan(collection, now, slot.data?.slotValue);
  }

  constructor(
    private readonly collection: Collection,
    now: Setting,
    stored: unknown,
  ) {
    this.left = now;
    const { data: note } = noteModel.safeParse(stored);
    if (!note || Date.now() - note.at > NOTE_LASTS_MS) return;
    const ours = now.name === collection.cut || now.name === collection.fade;
    this.theirs = { name: ours ? unescaped(note.name) : now.name, ms: note.ms };
  }

  /** Whether OBS is known to be other than the operator had it. */
  get owing(): boolean {
    const { theirs, left } = this;
    if (!theirs) return false;
    return theirs.name !== left.name || (theirs.ms !== null && left.ms !== null && theirs.ms !== left.ms);
  }

  /** Whether the duration could be put back, if it were changed. */
  get knowsDuration(): boolean {
    return (this.theirs?.ms ?? this.left.ms) !== null;
  }

  /** What the operator chooses in the meantime is what they get back. */
  see(now: Setting): void {
    const { theirs, left } = this;
    this.left = { name: now.name, ms: now.ms ?? left.ms };
    if (!theirs) return;
    const retimed = now.ms !== null && (theirs.ms === null || (left.ms !== null && now.ms !== left.ms));
    this.theirs = { name: now.name === left.name ? theirs.name : now.name, ms: retimed ? now.ms : theirs.ms };
  }

  /** The requests that select a transition, after noting what it replaces. */
  borrow(name: string, ms?: number): Request[] {
    const { left } = this;
    if (name !== left.name || (ms !== undefined && ms !== left.ms)) this.theirs ??= left;
    this.left = { name, ms: ms ?? left.ms };
    const { theirs } = this;
    const note = JSON.stringify(theirs);
    const writing =
      theirs && note !== this.noted
        ? [this.write({ name: escaped(theirs.name), ms: theirs.ms, at: Date.now() })]
        : [];
    this.noted = note;
    return [...writing, ...select(name, ms)];
  }

  /** The requests that put the operator's transition back. */
  repay(): Request[] {
    const { theirs } = this;
    if (!theirs) return [];
    this.left = { name: theirs.name, ms: theirs.ms ?? this.left.ms };
    [this.theirs, this.noted] = [undefined, undefined];
    // A slot can't be emptied.
    return [...select(theirs.name, theirs.ms ?? undefined), this.write(false)];
  }

  private write(slotValue: z.output<typeof noteModel> | false): Request {
    return request('SetPersistentData', { ...slotOf(this.collection), slotValue });
  }
}

function select(transitionName: string, transitionDuration: number | undefined): Request[] {
  const timing =
    transitionDuration === undefined
      ? []
      : [request('SetCurrentSceneTransitionDuration', { transitionDuration })];
  return [request('SetCurrentSceneTransition', { transitionName }), ...timing];
}
