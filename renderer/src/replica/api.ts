/** Calls one of the host's HTTP routes, and throws with the host's own words if it refuses. */
export async function callHost<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(path, init);
  const body = (await response.json()) as Answer & { error?: string };
  if (!response.ok) throw new Error(body.error ?? response.statusText);
  return body;
}

/** Trades the token in the address for a cookie. Returns false if the host doesn't know this page. */
export async function signIn(): Promise<boolean> {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  const headers = token ? { Authorization: `Bearer ${encodeURIComponent(token)}` } : undefined;
  const answer = await fetch('/api/session', { method: 'POST', headers });
  const { role } = (await answer.json()) as { role?: string };
  // Out of the address bar, and so out of screenshots and the history. A viewer's stays, for bookmarks.
  if (role === 'control' && token) history.replaceState(null, '', location.pathname + location.search);
  return answer.ok;
}
