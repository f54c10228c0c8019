/** Fetches a file from the host, and tells how much of it has come, from 0 to 1. Throws with the host's own words. */
export async function download(url: string, tell: (fraction: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(((await response.json()) as { error: string }).error);
  const size = Number(response.headers.get('Content-Length'));
  if (!response.body || !size) return response.arrayBuffer();
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, filled);
    filled += part.value.length;
    tell(filled / size);
  }
  return bytes.buffer;
}
