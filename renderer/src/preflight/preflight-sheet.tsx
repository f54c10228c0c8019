import type { Finding } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp, useShowMode } from '../app';
import { CommandButton } from '../controls/command-button';
import { needsArming } from '../devices/needs-arming';
import { t, translate } from '../language/t';
import { useCell } from '../replica/signal';
import { Sheet } from '../sheets/sheet';
import { canGoTo, goToFinding } from './go-to-finding';
import { preflightState } from './preflight';
import './preflight-sheet.css';

const MOST_LISTED = 200;

function FindingRow({ finding }: { finding: Finding }): ReactNode {
  const app = useApp();
  useShowMode();
  const { text, values, cause, where, advice } = finding;
  const said = values.length > 0 ? t(text, ...values) : translate(text);
  return (
    <li>
      <button type="button" disabled={!canGoTo(finding, app)} onClick={() => void goToFinding(finding, app)}>
        {where && <small className="where">{where}</small>}
        <span>{cause ? t('{0}: {1}', said, translate(cause)) : said}</span>
        <small>{translate(advice)}</small>
      </button>
    </li>
  );
}

function List({ kind, name, findings }: { kind: string; name: string; findings: Finding[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <section className={kind} aria-label={name}>
      <h3>
        {name} · {findings.length}
      </h3>
      <ul>
        {findings.slice(0, MOST_LISTED).map((finding, i) => (
          <FindingRow key={i} finding={finding} />
        ))}
      </ul>
      {findings.length > MOST_LISTED && (
        <p className="hint">
          {t('Only the first {0} are listed; sequoia check prints them all', MOST_LISTED)}
        </p>
      )}
    </section>
  );
}

function Disarmed(): ReactNode {
  const { replica } = useApp();
  const state = useCell(replica.devices);
  const sends = needsArming(state, useCell(replica.ltcOutput));
  if (!sends || state?.armed) return null;
  return (
    <p className="preflight-disarmed">
      <span>{t('Outputs are not armed yet')}</span>
      <CommandButton command="outputs.arm">{t('Arm outputs')}</CommandButton>
    </p>
  );
}

export function PreflightSheet(): ReactNode {
  const { checking, report, failure } = useCell(preflightState);
  const clear = report?.errors.length === 0 && report.warnings.length === 0;
  const tools = (
    <>
      <span className="hint" role="status">
        {checking ? t('Checking…') : report?.at.toLocaleTimeString([], { hour12: false })}
      </span>
      <CommandButton command="show.preflight" title={t('Check again')}>
        {t('Check again')}
      </CommandButton>
    </>
  );
  return (
    <Sheet title={t('Preflight')} className="preflight-sheet" tools={tools}>
      {failure && <p className="warning">{t('The show could not be checked: {0}', translate(failure))}</p>}
      {clear && (
        <div className="all-clear">
          <b>{t('All clear')}</b>
          <span className="hint">{t('Nothing is wrong with the media, plugins, devices or takes.')}</span>
        </div>
      )}
      {report && !clear && (
        <div className="scrolls" aria-busy={checking}>
          {report.errors.length === 0 && (
            <p className="no-errors">{t('Nothing here would spoil the show.')}</p>
          )}
          <List kind="errors" name={t('Errors')} findings={report.errors} />
          <List kind="warnings" name={t('Warnings')} findings={report.warnings} />
        </div>
      )}
      {report && <Disarmed />}
    </Sheet>
  );
}
