import { type Comment, type Node, parse } from 'acorn';
import { simple } from 'acorn-walk';

const CHECK = 'if(--__loopGuard.laps<0)__loopGuard.check();';

/**
 * Makes every loop of a bundle check the time, and moves no code to another line. Loops from node_modules
 * are left alone: some libraries turn their own functions into the text of a worker, which has no guard.
 */
export function guardLoops(code: string, sources: readonly string[]): string {
  const comments: Comment[] = [];
  const program = parse(code, {
    ecmaVersion: 'latest',
    allowReturnOutsideFunction: true,
    onComment: comments,
  });
  // esbuild heads each file's code with a comment that names it.
  const headings = comments.filter(({ value }) => sources.includes(value.trim())).reverse();
  const insertions: { at: number; text: string }[] = [];
  const guard = ({ body }: { body: Node }): void => {
    if (headings.find(({ start }) => start < body.start)?.value.includes('node_modules/')) return;
    insertions.push({ at: body.start, text: `{${CHECK}` }, { at: body.end, text: '}' });
  };
  simple(program, {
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
