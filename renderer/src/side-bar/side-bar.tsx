import type { MouseEvent, ReactNode } from 'react';
import { useShow } from '../app';
import { t } from '../language/t';
import { FirstSteps } from './first-steps';
import { SetList } from './set-list';
import './side-bar.css';
import { TakeRow } from './take-row';

function openRowMenu(event: MouseEvent): void {
  const more = (event.target as Element).closest('li')?.querySelector<HTMLElement>('.more');
  if (!more || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  more.click();
}

export function SideBar(): ReactNode {
  const world = useShow();
  const withTakes = world.allObjects().filter((object) => object.binding?.takes.length);
  return (
    <aside className="panel side-bar" onContextMenu={openRowMenu}>
      <SetList world={world} />
      <section className="takes" aria-label={t('Takes')}>
        <h2>{withTakes.length > 0 ? t('Takes') : t('What to do next')}</h2>
        <div className="scrolls">
          {withTakes.map((object) => (
            <ul key={object.id} aria-label={object.name}>
              {withTakes.length > 1 && <li className="hint">{object.name}</li>}
              {object.binding?.takes.map((take) => (
                <TakeRow key={take.id} world={world} object={object} take={take} />
              ))}
            </ul>
          ))}
          {withTakes.length === 0 && <FirstSteps world={world} />}
        </div>
      </section>
    </aside>
  );
}
