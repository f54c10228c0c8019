/** The rules of evaluation, as slowly and plainly as they can be put. It shares no code with the SDK. */

/** A track's sections in order, each with `until`: its end, lengthened by a dissolve that starts there. */
export function spans(track) {
  const all = Object.values(track.sections);
  return all
    .map((section) => {
      const next = all.filter((other) => other.start === section.end);
      const tails = next.map((other) => Math.min(other.dissolve ?? 0, other.end - other.start));
      return { ...section, until: section.end + Math.max(0, ...tails) };
    })
    .sort((a, b) => a.start - b.start || (a.id < b.id ? -1 : 1));
}

export const contains = (span, time) => span.start <= time && time < span.until;

export function modeOf(span, from, to, first) {
  if (contains(span, to)) return contains(span, from) && !first ? 'EEM_Inside' : 'EEM_JumpIn';
  if (contains(span, from)) return 'EEM_JumpOut';
  return Math.min(from, to) < span.start && span.until <= Math.max(from, to) ? 'EEM_JumpOver' : undefined;
}

/** The tracks that play, in the order of the walk, and whether mutes and solos let each through. */
export function walk(song) {
  const playing = song.bindings.flatMap((binding) => {
    const group = song.groups.find(({ id }) => id === binding.group);
    const take = binding.takes.find(({ id }) => id === binding.activeTake);
    return [...binding.tracks, ...(take?.tracks ?? [])].map((track) => ({ track, binding, group }));
  });
  const soloing = song.groups.some(({ solo }) => solo) || playing.some(({ track }) => track.solo);
  return playing.map((one) => {
    const { track, group } = one;
    return {
      ...one,
      audible: Boolean(!track.muted && !group?.muted && (!soloing || track.solo || group?.solo)),
    };
  });
}

export const activeAt = (track, time, maxEvalCount = 2) =>
  spans(track)
    .filter((span) => contains(span, time))
    .slice(-maxEvalCount);

const ramp = (distance, length) => (length ? Math.min(1, distance / length) : 1);

/** The weights of up to two active sections. An ease slower than a crossfade still holds. */
export function weightsAt(active, time) {
  const rise = ({ start, end, easeIn = 0, dissolve = 0 }) =>
    ramp(time - start, Math.max(easeIn, Math.min(dissolve, end - start)));
  const fall = ({ until, easeOut }) => ramp(until - time, easeOut);
  const eased = active.map((span) => rise(span) * fall(span));
  if (active.length < 2) return eased;
  const [a, b] = active;
  let weights = eased;
  if (a.start < b.start && (a.until < b.until || a.end === b.start)) {
    const mix = (time - b.start) / (a.until - b.start);
    weights = [rise(a) * Math.min(1 - mix, fall(a)), Math.min(mix, rise(b)) * fall(b)];
  } else if (a.start < b.start || b.until < a.until) weights = [eased[0] * (1 - eased[1]), eased[1]];
  else if (a.until < b.until) weights = [eased[0], eased[1] * (1 - eased[0])];
  return weights.map((weight) => weight / Math.max(1, weights[0] + weights[1]));
}

export function blend(below, active, weights) {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return active.reduce((sum, span, i) => sum + weights[i] * span.data.level, below * (1 - total));
}
