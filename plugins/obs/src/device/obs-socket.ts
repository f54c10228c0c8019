import {
  EventSubscription,
  type OBSRequestTypes,
  type OBSResponseTypes,
  OBSWebSocket,
  type OBSWebSocketError,
  type RequestBatchRequest,
} from 'obs-websocket-js/json';

const HEARTBEAT_MS = 1000;
/** OBS counts as gone once it has left anything unanswered for this long. */
const ANSWER_MS = 2500;
/** The codes that obs-websocket closes with. */
const CLOSED = { badPassword: 4009, kicked: 4011 };
const { General, Config, Scenes, Transitions, Ui } = EventSubscription;

export type Request = RequestBatchRequest;

interface Answer<Data = unknown> {
  /** Undefined if OBS refused. */
  data: Data | undefined;
  /** Why it refused. */
  refusal: string | undefined;
}

type Answers<Requests extends readonly Request[]> = {
  [I in keyof Requests]: Answer<OBSResponseTypes[Requests[I]['requestType']]>;
};

export function request<Type extends keyof OBSRequestTypes>(
  requestType: Type,
  requestData?: OBSRequestTypes[Type],
): Request & { requestType: Type } {
  return { requestType, requestData } as Request & { requestType: Type };
}

/** One connection to OBS, from `open` until it is `lost`. Whatever waits on it then is rejected. */
export class ObsSocket extends OBSWebSocket {
  /** Resolves with the cause, in words for the director. */
  readonly lost: Promise<string>;
  /** Trying again soon would only fill OBS's screen with alerts. */
  turnedAway = false;
  private cause: string | undefined;
  private onLost = (_cause: string): void => {};
  private readonly waiting = new Set<(error: Error) => void>();
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(private readonly address: string) {
    super();
    this.lost = new Promise((resolve) => {
      this.onLost = resolve;
    });
  }

  async open(password: string | undefined): Promise<void> {
    const eventSubscriptions = General | Config | Scenes | Transitions | Ui;
    const connecting = this.connect(`ws://${this.address}`, password, { eventSubscriptions }).catch((error) =>
      this.drop(this.whyNot(error, password)),
    );
    await this.inTime(connecting, `Nothing at ${this.address} answers as OBS does`);
    this.on('ExitStarted', () => this.drop('OBS has been closed'));
    this.on('ConnectionClosed', ({ code }) =>
      this.drop(code === CLOSED.kicked ? 'OBS has ended this session' : 'The connection to OBS was lost'),
    );
    this.heartbeat = setInterval(() => this.ask([request('GetVersion')]).catch(() => {}), HEARTBEAT_MS);
  }

  /** OBS runs the requests of one call in order, but separate calls side by side. */
  async ask<const Requests extends readonly Request[]>(requests: Requests): Promise<Answers<Requests>> {
    const results = await this.inTime(this.callBatch([...requests]), 'OBS has stopped answering');
    return results.map(({ requestType, requestStatus: status, responseData }) => ({
      data: status.result ? responseData : undefined,
      refusal: status.result ? undefined : `${requestType}: ${status.comment ?? status.code}`,
    })) as Answers<Requests>;
  }

  /** Ends the connection with no goodbye, which a frozen OBS would never answer. */
  drop(cause: string): void {
    if (this.cause !== undefined) return;
    this.cause = cause;
    clearInterval(this.heartbeat);
    // The library types it as a browser's, but in Node it is one of ws.
    (this.socket as { terminate?(): void } | undefined)?.terminate?.();
    for (const reject of this.waiting) reject(new Error(cause));
    this.onLost(cause);
  }

  private inTime<Result>(work: Promise<Result>, causeIfLate: string): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.drop(causeIfLate), ANSWER_MS);
      const end = <Value>(settle: (value: Value) => void, value: Value): void => {
        clearTimeout(timer);
        this.waiting.delete(fail);
        settle(value);
      };
      const fail = (error: Error): void => end(reject, error);
      this.waiting.add(fail);
      work.then((result) => end(resolve, result), fail);
      if (this.cause !== undefined) fail(new Error(this.cause));
    });
  }

  private whyNot({ code, message }: OBSWebSocketError, password: string | undefined): string {
    const { address } = this;
    if (code === CLOSED.badPassword) {
      this.turnedAway = true;
      return password ? 'OBS says that the password is wrong' : 'OBS wants a password; give it under Outputs';
    }
    if (/ENOTFOUND|EAI_AGAIN/.test(message)) return `The name in ${address} can't be found on the network`;
    if (/UNREACH|EHOSTDOWN|ETIMEDOUT/.test(message)) return `${address} can't be reached`;
    // Node gives no message when it is refused at each of a name's several addresses.
    if (/ECONNREFUSED/.test(message) || (code === 1006 && !message))
      return `${address} refused the connection. Is OBS running, with its WebSocket server on?`;
    return `What answers at ${address} is not OBS with obs-websocket 5 (${message || code})`;
  }
}
