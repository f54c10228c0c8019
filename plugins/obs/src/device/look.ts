import { setTimeout as delay } from 'node:timers/promises';
import { type ObsSocket, request } from './obs-socket';

/** The transition that is selected in OBS. It tells no duration while that is a fixed one, such as its cut. */
export interface Setting {
  name: string;
  ms: number | null;
}

/** OBS at one instant. */
export interface Look {
  /** From the top, as OBS shows them. */
  scenes: string[];
  /** During a transition, the scene that is coming in. */
  program: string;
  /** Null outside studio mode. */
  preview: string | null;
  setting: Setting;
  /** The selected transition is part of the way through. */
  moving: boolean;
  /** The transitions that scenes have of their own, by the scenes' names. */
  overrides: Map<string, string>;
}

/** What stays the same until OBS changes its scene collection. */
export interface Collection {
  name: string;
  /** Its cut and its fade, whose names are in OBS's language. */
  cut: string;
  fade: string;
}

const SELECTING = { tries: 100, everyMs: 10 };
const NOT_READY = 'OBS is starting or closing';

export async function readCollection(socket: ObsSocket): Promise<Collection> {
  const [collections, list] = await socket.ask([
    request('GetSceneCollectionList'),
    request('GetSceneTransitionList'),
  ]);
  const named = (kind: string): unknown =>
    list.data?.transitions.find(({ transitionKind }) => transitionKind === kind)?.transitionName;
  const [cut, fade] = [named('cut_transition'), named('fade_transition')];
  if (!collections.data || typeof cut !== 'string' || typeof fade !== 'string') throw new Error(NOT_READY);
  return { name: collections.data.currentSceneCollectionName, cut, fade };
}

/** No event tells of a change to a scene's own transition, so those of `scenes` are read each time. */
export async function lookAt(socket: ObsSocket, scenes: readonly string[]): Promise<Look> {
  const [list, transition, cursor, ...overrides] = await socket.ask([
    request('GetSceneList'),
    request('GetCurrentSceneTransition'),
    request('GetCurrentSceneTransitionCursor'),
    ...scenes.map((sceneName) => request('GetSceneSceneTransitionOverride', { sceneName })),
  ]);
  if (!list.data?.currentProgramSceneName || !transition.data) throw new Error(NOT_READY);
  const along = cursor.data?.transitionCursor ?? 1;
  return {
    scenes: list.data.scenes.map(({ sceneName }) => String(sceneName)).reverse(),
    program: list.data.currentProgramSceneName,
    preview: list.data.currentPreviewSceneName ?? null,
    setting: { name: transition.data.transitionName, ms: transition.data.transitionDuration ?? null },
    moving: along > 0 && along < 1,
    overrides: new Map(
      scenes.flatMap((scene, i) => {
        const name = overrides[i]?.data?.transitionName;
        return name ? [[scene, name] as const] : [];
      }),
    ),
  };
}

/** OBS answers a request for another transition, or another duration, before it has made the change. */
export async function untilSelected(socket: ObsSocket, { name, ms }: Setting): Promise<void> {
  for (let tries = 0; tries < SELECTING.tries; tries++) {
    const [{ data }] = await socket.ask([request('GetCurrentSceneTransition')]);
    if (data?.transitionName === name && (ms === null || (data.transitionDuration ?? ms) === ms)) return;
    await delay(SELECTING.everyMs);
  }
}
