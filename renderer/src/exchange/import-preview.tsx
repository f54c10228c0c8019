import type { ListedCut } from '@sequoia/sdk';
import type { ImportChange, ImportedCue, PutQuestion } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useRef } from 'react';
import { t, translate } from '../language/t';
import type { PreviewStep } from './dialogue';
import { Cancel, Instead, Notes } from './sheet-parts';

const isCamera = ({ id }: PutQuestion): boolean => id.startsWith('camera:');

function Questions({
  questions,
  answers,
  answer,
}: { questions: readonly PutQuestion[] } & Pick<PreviewStep, 'answers' | 'answer'>): ReactNode {
  return (
    <div className="questions">
      {questions.map((question) => {
        const { id, title, why, choices } = question;
        const value = Object.hasOwn(answers, id) ? answers[id] : question.answer;
        return (
          <label key={id} title={isCamera(question) ? title : why && translate(why)}>
            <span>{isCamera(question) ? title : translate(title)}</span>
            <select value={value ?? ''} onChange={(event) => answer(id, event.target.value)}>
              {value === undefined && <option value="">{t('Choose…')}</option>}
              {choices.map((choice) => (
                <option key={choice.value} value={choice.value}>
                  {isCamera(question) && choice.value !== 'new' ? choice.label : translate(choice.label)}
                </option>
              ))}
            </select>
          </label>
        );
      })}
    </div>
  );
}

function Changes({ changes }: { changes: readonly ImportChange[] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th colSpan={2} />
          <th>{t('Added')}</th>
          <th>{t('Changed')}</th>
          <th>{t('Removed')}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ kind, name, added, changed, removed }, i) => (
          <tr key={i}>
            <th scope="row">{translate(kind)}</th>
            <td className="hint" title={name}>
              {name}
            </td>
            <td>{added || ''}</td>
            <td>{changed || ''}</td>
            <td className="warning">{removed || ''}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cuts({ cuts, total }: { cuts: readonly ListedCut[]; total: number }): ReactNode {
  if (cuts.length === 0) return null;
  return (
    <>
      <table className="cuts" aria-label={t('Shots')}>
        <thead>
          <tr>
            <th>{t('Shot')}</th>
            <th>{t('Timecode')}</th>
            <th>{t('Frames')}</th>
            <th>{t('Camera')}</th>
            <th>{t('Notes')}</th>
          </tr>
        </thead>
        <tbody>
          {cuts.map((cut) => (
            <tr key={cut.id}>
              <td>{cut.number}</td>
              <td>{cut.timecode}</td>
              <td>{cut.out - cut.in}</td>
              <td title={cut.camera}>{[cut.camera, cut.target].filter(Boolean).join(' · ')}</td>
              <td className="hint" title={cut.notes}>
                {[cut.transition > 0 && t('Dissolve {0}f', cut.transition), cut.notes]
                  .filter(Boolean)
                  .join(' · ')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {total > cuts.length && <p className="hint">{t('And {0} more shots', total - cuts.length)}</p>}
    </>
  );
}

function Cues({ cues = [] }: { cues?: readonly ImportedCue[] }): ReactNode {
  if (cues.length === 0) return null;
  return (
    <table className="cues">
      <tbody>
        {cues.map(({ timecode, label }, i) => (
          <tr key={i}>
            <th scope="row">{timecode}</th>
            <td title={label}>{label}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What an import understood, what it has to ask, and what it would change. */
export function Preview(step: PreviewStep): ReactNode {
  const { preview, again, busy, accept, instead } = step;
  const { questions, obstacle } = preview;
  const cameras = questions.filter(isCamera);
  const open = questions.find(({ answer }) => answer === undefined);
  const ready = obstacle === undefined && !busy;
  const body = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const openId = open?.id;
  useEffect(() => {
    if (document.activeElement instanceof HTMLSelectElement) return;
    if (ready) button.current?.focus();
    else if (openId) body.current?.querySelector<HTMLElement>('select:has(option[value=""])')?.focus();
  }, [ready, openId]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Enter answers the sheet from any of its lists
    <div
      ref={body}
      className="preview"
      tabIndex={-1}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !ready || event.target instanceof HTMLButtonElement) return;
        event.preventDefault();
        accept();
      }}
    >
      {again && <p className="warning">{t('The show changed meanwhile, so the file was read again.')}</p>}
      <p className="hint">{t('Read as {0}. Nothing has changed yet.', translate(preview.title))}</p>
      {preview.cutCount > 0 && (
        <p>
          <b>
            {preview.cutCount === 1
              ? t('A new take of one shot')
              : t('A new take of {0} shots', preview.cutCount)}
          </b>
        </p>
      )}
      <div className="scrolls" aria-busy={busy}>
        {obstacle !== undefined && (
          <p className="warning" role="alert">
            {translate(open ? (open.why ?? open.title) : obstacle)}
          </p>
        )}
        <Questions {...step} questions={questions.filter((one) => !isCamera(one))} />
        <Notes notes={preview.notes} />
        {cameras.length > 0 && <h3>{t('Camera in the file → camera in the show')}</h3>}
        <Questions {...step} questions={cameras} />
        {preview.changes.length > 0 && <Changes changes={preview.changes} />}
        <Cuts cuts={preview.cuts} total={preview.cutCount} />
        <Cues cues={preview.cues} />
      </div>
      <footer>
        {busy && <progress aria-label={t('Reading it again…')} />}
        <Instead add={instead} />
        <Cancel />
        <button ref={button} type="button" className="primary" disabled={!ready} onClick={accept}>
          {t('Import')}
          <kbd>Enter</kbd>
        </button>
      </footer>
    </div>
  );
}
