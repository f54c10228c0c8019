import { renderArgs } from '../commands/render-commands';
import type { Desk } from '../desk';
import { rendersOf } from '../render/renders';
import { whileHeard } from './exchange-routes';
import { readBody } from './messages';
import { type Call, CONTROL, type Route } from './route';

/** Some browsers give up on an answer after five minutes of silence. */
const REASSURE_MS = 60_000;

/** Unlike the command, this answers with what was written and left out, and hanging up cancels it. */
export function renderRoutes(desk: Desk): Route[] {
  const renders = rendersOf(desk);
  const render = async ({ request, response }: Call): Promise<object> => {
    const signal = whileHeard(response);
    const args = await readBody(request, renderArgs);
    const reassuring = setInterval(() => response.writeProcessing(), REASSURE_MS);
    return renders.render(args, signal).finally(() => clearInterval(reassuring));
  };
  return [
    ['POST', /^\/api\/render$/, CONTROL, render],
    ['GET', /^\/api\/render$/, CONTROL, () => ({ progress: renders.progress })],
  ];
}
