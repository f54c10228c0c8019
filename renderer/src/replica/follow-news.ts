import type { PackingNews } from '@sequoia/sdk/internal';

/** Posts to a route that answers with lines of progress, and resolves with its result. */
export async function followNews<Result>(
  path: string,
  init: RequestInit,
  onProgress: (done: number) => void,
): Promise<Result> {
  const response = await fetch(path, { method: 'POST', ...init });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (;;) {
    const { value } = (await reader?.read()) ?? {};
    // A refusal that comes before the work begins has no line break.
    const lines = (rest + (value ?? '\n')).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines.filter(Boolean)) {
      const news = JSON.parse(line) as PackingNews<Result>;
      if ('error' in news) throw new Error(news.error);
      if ('result' in news) return news.result;
      onProgress(news.done);
    }
    if (value === undefined) throw new Error('The host went away before it had finished');
  }
}
