import type { PluginLogLine, PluginSite, PluginSummary } from '@sequoia/sdk/internal';
import { type ReactNode, useState } from 'react';
import { useApp } from '../app';
import { EvaluationMonitor } from '../evaluation/evaluation-monitor';
import { t, translate } from '../language/t';
import { Contained } from '../plugins/panels';
import { useCell } from '../replica/signal';
import { PlaceLink } from './place-link';
import type { Project } from './project';
import './output.css';

const SITES: Record<PluginSite, string> = {
  build: t('build'),
  host: t('host'),
  window: t('window'),
  device: t('device'),
  job: t('job'),
};

function LogLine({ line: { at, site, level, text, frames } }: { line: PluginLogLine }): ReactNode {
  const plugins = useApp().replica.plugins.value;
  return (
    <div className={level === 'info' ? undefined : 'warning'}>
      <time>
        {new Date(at).toLocaleTimeString([], { hour12: false })} {SITES[site]}
      </time>{' '}
      {/* What a plugin prints is its author's own words. */}
      {site === 'build' ? translate(text) : text}
      {frames.map((frame, i) => (
        <div key={i} className="studio-frame">
          {frame.name}{' '}
          <PlaceLink folder={plugins.find(({ id }) => id === frame.plugin)?.folder} place={frame} />
        </div>
      ))}
    </div>
  );
}

/** Under the editor: the plugin's log or its problems, and beside them what its track is doing. */
export function Output({ project, plugin }: { project: Project; plugin: PluginSummary }): ReactNode {
  const { replica } = useApp();
  const [tab, setTab] = useState<'log' | 'problems'>('log');
  const [clearedAt, setClearedAt] = useState('');
  const lines = useCell(replica.pluginLog).filter((line) => line.plugin === plugin.id && line.at > clearedAt);
  const problems = [
    ...plugin.problems.map((problem) => ({ ...problem, message: translate(problem.message) })),
    ...useCell(project.typeErrors),
  ];
  return (
    <div className="studio-output">
      <section>
        <header>
          <button type="button" className="quiet" aria-pressed={tab === 'log'} onClick={() => setTab('log')}>
            {t('Log')}
          </button>
          <button
            type="button"
            className={`quiet ${problems.length > 0 ? 'warning' : ''}`}
            aria-pressed={tab === 'problems'}
            onClick={() => setTab('problems')}
          >
            {t('Problems')} {problems.length || ''}
          </button>
          {tab === 'log' && lines.length > 0 && (
            <button type="button" className="quiet hint" onClick={() => setClearedAt(lines.at(-1)?.at ?? '')}>
              {t('Clear')}
            </button>
          )}
        </header>
        {tab === 'log' ? (
          // The list runs bottom up, so that it stays at its newest line without being scrolled.
          <div
            key={tab}
            className="scrolls studio-log"
            role="log"
            aria-label={t('The log of {0}', plugin.id)}
          >
            <div>
              {lines.map((line, i) => (
                <LogLine key={i} line={line} />
              ))}
              {lines.length === 0 && (
                <p className="hint">{t('What it prints with console.log, or throws, appears here.')}</p>
              )}
            </div>
          </div>
        ) : (
          <ul key={tab} className="scrolls" aria-label={t('Problems')}>
            {problems.map((problem, i) => (
              <li key={i}>
                <PlaceLink folder={plugin.folder} place={problem} /> {problem.message}
              </li>
            ))}
            {problems.length === 0 && <p className="hint">{t('No problems have been found.')}</p>}
          </ul>
        )}
      </section>
      <div className="studio-evaluation">
        <Contained name={t('The evaluation monitor')}>
          <EvaluationMonitor />
        </Contained>
      </div>
    </div>
  );
}
