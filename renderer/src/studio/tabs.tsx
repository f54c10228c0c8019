import { type ReactNode, useState } from 'react';
import { useApp } from '../app';
import { t } from '../language/t';
import type { Project } from './project';
import { useAttempt } from './use-attempt';
import './tabs.css';

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

function Overtaken({ project, path }: { project: Project; path: string }): ReactNode {
  const attempt = useAttempt();
  const { studio } = useApp().workspace;
  const isThere = project.onDisk(path) !== undefined;
  const settle = (keepMine: boolean): void => {
    if (keepMine) attempt(project.save([path], true));
    else if (isThere) project.discard(path);
    else project.close(path);
    studio.wanted.set({});
  };
  return (
    <div className="studio-question" role="alert">
      <span>
        {isThere ? t('Another program has changed {0}.', path) : t('Another program has deleted {0}.', path)}
      </span>
      <button
        type="button"
        title={isThere ? t('The other version goes to the backups.') : undefined}
        onClick={() => settle(true)}
      >
        {t('Save mine')}
      </button>
      <button type="button" onClick={() => settle(false)}>
        {isThere ? t('Take theirs') : t('Discard changes')}
      </button>
    </div>
  );
}

/** The open files, and whatever has to be settled about them. */
export function Tabs({ project }: { project: Project }): ReactNode {
  const { studio } = useApp().workspace;
  const attempt = useAttempt();
  const [closing, setClosing] = useState('');
  const { tabs, active, unsaved } = project;
  const backToEditor = (): void => {
    setClosing('');
    studio.wanted.set({});
  };
  const close = (path: string): void => {
    project.close(path);
    backToEditor();
  };
  const askToClose = (path: string): void => (unsaved.includes(path) ? setClosing(path) : close(path));
  const saveAndClose = async (path: string): Promise<void> => {
    await project.save([path]);
    if (!project.unsaved.includes(path)) close(path);
  };
  return (
    <>
      <div className="studio-tabs" role="tablist" aria-label={t('Open files')}>
        {tabs.map((path) => (
          <div key={path} ref={path === active ? reveal : undefined} data-unsaved={unsaved.includes(path)}>
            <button
              type="button"
              role="tab"
              aria-selected={path === active}
              title={unsaved.includes(path) ? `${path} · ${t('Not saved yet')}` : path}
              onClick={() => {
                project.show(path);
                backToEditor();
              }}
              onAuxClick={({ button }) => button === 1 && askToClose(path)}
            >
              {tabs.some((other) => other !== path && nameOf(other) === nameOf(path)) ? path : nameOf(path)}
            </button>
            <button type="button" aria-label={t('Close {0}', path)} onClick={() => askToClose(path)}>
              {unsaved.includes(path) ? '●' : '×'}
            </button>
          </div>
        ))}
      </div>
      {unsaved.includes(closing) && (
        <div className="studio-question" role="alert">
          <span>{t('{0} isn’t saved.', closing)}</span>
          <button type="button" onClick={() => attempt(saveAndClose(closing))}>
            {t('Save')}
          </button>
          <button type="button" onClick={() => close(closing)}>
            {t('Discard changes')}
          </button>
          <button type="button" onClick={backToEditor}>
            {t('Cancel')}
          </button>
        </div>
      )}
      {project.listing &&
        unsaved
          .filter((path) => project.isOvertaken(path))
          .map((path) => <Overtaken key={path} project={project} path={path} />)}
      {!project.kept && unsaved.length > 0 && (
        <p className="studio-question" role="alert">
          {t('The browser’s storage is full, so unsaved text won’t outlast this page. Save it.')}
        </p>
      )}
    </>
  );
}
