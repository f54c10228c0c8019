import { type ReactNode, useState } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { fileName } from '../exchange/dialogue';
import { language } from '../language/language';
import { t, translate } from '../language/t';
import { usePackedPlugins } from '../packing/plugin-offers';
import { useCell } from '../replica/signal';
import './banners.css';

/** Problems arrive in English, and name a plugin by its id in quotes. */
const ABOUT_A_PLUGIN = /\bplugin "/i;

const ABOUT_SAVING = /\. Your work is still here/;

const MISSING = 'Missing media: ';
const MOST_NAMES = 5;

function namesOf(missing: readonly string[]): string {
  const names = missing.slice(0, MOST_NAMES).map((problem) => fileName(problem.slice(MISSING.length)));
  return names.join(', ') + (missing.length > MOST_NAMES ? ` (+${missing.length - MOST_NAMES})` : '');
}

function inBrief(problems: readonly string[]): string {
  const more = problems.length > 2 ? ` ${t('(and {0} more, listed in the log)', problems.length - 2)}` : '';
  return problems.slice(0, 2).map(translate).join(' · ') + more;
}

function Banner({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div className="banner" role="alert">
      <span>{text}</span>
      {children}
      <button type="button" onClick={() => setDismissed(true)}>
        {t('Dismiss')}
      </button>
    </div>
  );
}

/** What stays wrong until someone sees to it. */
export function Banners(): ReactNode {
  const { notices, replica } = useApp();
  const status = useStatus();
  const faults = useCell(notices.faults);
  const connected = useCell(replica.link.connected);
  const failure = status?.openFailure;
  const problems = [...(status?.problems ?? []), ...faults];
  const offered = usePackedPlugins().map(({ id }) => id);
  const missing = problems.filter((problem) => problem.startsWith(MISSING));
  const rest = problems.filter(
    (problem) => !missing.includes(problem) && !offered.some((id) => problem.includes(`plugin "${id}"`)),
  );
  const ofPlugins = rest.filter((problem) => ABOUT_A_PLUGIN.test(problem));
  const ofSaving = rest.filter((problem) => ABOUT_SAVING.test(problem) && !ofPlugins.includes(problem));
  const others = rest.filter((problem) => !ofPlugins.includes(problem) && !ofSaving.includes(problem));
  const toPlugins = <CommandButton command="view.plugins">{t('Plugins')}</CommandButton>;
  const keymap = useCell(replica.keymap);
  const [keyProblem] = keymap.problems;
  return (
    <>
      {!connected && <Banner text={t('The host is away. Playback carries on here; reconnecting…')} />}
      {ofSaving.length > 0 && (
        <Banner key={ofSaving.join()} text={inBrief(ofSaving)}>
          <CommandButton command="file.saveAs">{t('Save as')}</CommandButton>
        </Banner>
      )}
      {failure && (
        <Banner
          key={failure.at}
          text={t('{0}. The file has been left as it is.', translate(failure.message))}
        >
          {failure.backup && (
            <CommandButton command="show.openBackup" args={{ path: failure.path }} className="primary">
              {t(
                'Open the backup of {0}',
                new Date(failure.backup).toLocaleString(language === 'en' ? [] : language, {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                }),
              )}
            </CommandButton>
          )}
        </Banner>
      )}
      {keyProblem && (
        <Banner
          key={keymap.text}
          text={t(
            '{0}, line {1}: {2}. The default keys apply.',
            keymap.path,
            keyProblem.line,
            translate(keyProblem.message),
          )}
        >
          <CommandButton command="view.keymap">{t('Mend it')}</CommandButton>
        </Banner>
      )}
      {status?.safeMode && (
        <Banner text={t('Safe mode: only the built-in plugins run, until the app is started again.')}>
          {toPlugins}
        </Banner>
      )}
      {offered.length > 0 && (
        <Banner
          key={`${status?.path} ${offered}`}
          text={t('Plugins came with this show, and wait to be installed: {0}', offered.join(', '))}
        >
          <CommandButton command="file.packedPlugins">{t('Review…')}</CommandButton>
        </Banner>
      )}
      {missing.length > 0 && (
        <Banner key={missing.join()} text={t('Missing media: {0}', namesOf(missing))}>
          <CommandButton command="file.relink">{t('Relink…')}</CommandButton>
        </Banner>
      )}
      {ofPlugins.length > 0 && (
        <Banner key={ofPlugins.join()} text={inBrief(ofPlugins)}>
          {toPlugins}
        </Banner>
      )}
      {others.length > 0 && <Banner key={others.join()} text={inBrief(others)} />}
    </>
  );
}

export function Toasts(): ReactNode {
  const shown = useCell(useApp().notices.shown);
  return (
    <div className="toasts" role="status">
      {shown.map(({ kind, text }) => (
        <p key={text} className={kind === 'notice' ? undefined : 'warning'}>
          {translate(text)}
        </p>
      ))}
    </div>
  );
}
