import type { ServerResponse } from 'node:http';
import { messageOf, type PackingNews } from '@sequoia/sdk/internal';
import type { Watch } from '../packing/limits';

/** Answers with a line of JSON for each step of progress, and one for the end. Hanging up cancels the work. */
export async function withNews<Result>(
  response: ServerResponse,
  work: (watch: Watch) => Promise<Result>,
): Promise<void> {
  const heard = new AbortController();
  response.on('close', () => heard.abort());
  response.setHeader('Content-Type', 'application/x-ndjson');
  const tell = (news: PackingNews<Result>): void => void response.write(`${JSON.stringify(news)}\n`);
  let told = 0;
  const onProgress = (done: number): void => {
    if (done - told < 0.005) return;
    told = done;
    tell({ done });
  };
  await work({ signal: heard.signal, onProgress }).then(
    (result) => tell({ result }),
    (error: unknown) => tell({ error: messageOf(error) }),
  );
  response.end();
}
