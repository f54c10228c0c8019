import { type Node, parse } from 'acorn';
import { simple } from 'acorn-walk';

const CHECK = 'if(--__loopGuard.laps<0)__loopGuard.check();';

function guardAll(code: string): string {
  if (!/\b(?:for|while) (?:await )?\(/.test(code)) return code;
  const insertions: { at: number; text: string }[] = [];
  const guard = ({ body }: { body: Node }): void =>
    void insertions.push({ at: body.start, text: `{${CHECK}` }, { at: body.end, text: '}' });
  simple(parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true }), {
    ForStatement: guard,
    ForInStatement: guard,
    ForOfStatement: guard,
    WhileStatement: guard,
    DoWhileStatement: guard,
  });
  let done = 0;
  let guarded = '';
  for (const { at, text } of insertions.sort((a, b) => a.at - b.at)) {
    guarded += code.slice(done, at) + text;
    done = at;
  }
  return guarded + code.slice(done);
}

/**
 * Makes every loop of an esbuild bundle check the time, and moves no code to another line. Loops from node_modules
 * are left alone: some libraries turn their own functions into the text of a worker, which has no guard.
 */
export function guardLoops(code: string, sources: readonly string[]): string {
  // esbuild heads each file's code with a comment that names it. Parsing is slow, and most files need none.
  const headings = [...code.matchAll(/^\/\/ (.+)$/gm)].filter(([, name = '']) => sources.includes(name));
  try {
    const files = headings.map(({ index, 1: name }, i) => {
      const part = code.slice(index, headings[i + 1]?.index);
      return name?.includes('node_modules/') ? part : guardAll(part);
    });
    return guardAll(code.slice(0, headings[0]?.index)) + files.join('');
  } catch {
    // What looked like a heading was inside a string.
    return guardAll(code);
  }
}
