/** The opening tags of some names, such as `row|c`, under any namespace prefix. Group 1 is the name. */
export const tagsIn = (xml: string, names: string): IterableIterator<RegExpExecArray> =>
  xml.matchAll(new RegExp(`<(?:\\w{1,20}:)?(${names})(?=[\\s/>])[^<>]*>`, 'g'));

const patterns = new Map<string, RegExp>();

/** As it is written, with its entities. */
export function attribute(tag: string, name: string): string | undefined {
  const pattern = patterns.get(name) ?? new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)')`);
  patterns.set(name, pattern);
  const match = pattern.exec(tag);
  return match?.[1] ?? match?.[2];
}
