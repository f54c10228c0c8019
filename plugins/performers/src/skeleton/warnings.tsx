import type { WindowKit } from '@sequoia/sdk/view';
import type { ReactNode } from 'react';
import { MOST_LINKS } from '../springs/plan';
import { nodeNamed } from './outline';
import type { Subject } from './subject';

const MOST_NAMED = 4;

const listed = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '');

/** What of a performer's corrections and springs has no effect. It is kept, for when the model has those nodes again. */
export function Warnings({ kit: { t }, subject }: { kit: WindowKit; subject: Subject }): ReactNode {
  const { file, data, strays, plan } = subject;
  const rigid = data.springs.map(({ root }) => root).filter((root) => plan?.posed.has(nodeNamed(file, root)));
  return [
    strays.length > 0 && t('Corrections or springs name nodes that this model lacks: {0}', listed(strays)),
    rigid.length > 0 && t('{0} is a human bone or carries one, so it can’t swing', listed(rigid)),
    !!plan?.leftOut && t('Only {0} bones can swing, so {1} stay still', MOST_LINKS, plan.leftOut),
  ].map(
    (text) =>
      text && (
        <p key={text} className="hint warning" role="status">
          {text}
        </p>
      ),
  );
}
