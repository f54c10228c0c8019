import { extensionOf, handlersOf, type LostFile, messageOf, type Relinking } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { type App, useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { fileName, openDialogue } from '../exchange/dialogue';
import { pickFile } from '../files/file-commands';
import { t, translate } from '../language/t';
import { callHost } from '../replica/api';
import './packing.css';

/** What the sheet lists, and why the last try found nothing, if it didn't. */
interface Listed {
  files: readonly LostFile[];
  remark?: string;
}

function remarkOn({ files, cutShort }: Relinking): string | undefined {
  if (files.every(({ found }) => found)) return undefined;
  if (cutShort) return 'That folder is too large to search to its end; choose one inside it';
  const isFruitless = files.every(({ found, candidates }) => !found && candidates.length === 0);
  return isFruitless ? 'None of the missing files is in that folder' : undefined;
}

async function tryPath(app: App, { files }: Listed, path: string | null, media?: string): Promise<void> {
  if (path === null) return list(app, { files });
  const { signal } = openDialogue(app, { kind: 'working', title: t('Relink media'), text: t('Searching…') });
  let next: Listed;
  try {
    const result = await callHost<Relinking>('/api/relink', {
      method: 'POST',
      body: JSON.stringify({ path, media }),
    });
    const now = new Map(result.files.map((one) => [one.id, one]));
    // What an earlier search offered for a file stays on offer, unless another has taken it.
    const taken = new Set(result.files.map(({ found }) => found));
    const merged = files.map((before) => {
      const after = now.get(before.id) ?? before;
      const earlier = before.candidates.filter((one) => !taken.has(one));
      return after.found || after.candidates.length > 0 ? after : { ...after, candidates: earlier };
    });
    next = { files: merged, remark: remarkOn(result) };
  } catch (error) {
    next = { files, remark: messageOf(error) };
  }
  if (!signal.aborted) list(app, next);
}

function Row({
  lost: { id, file, found, candidates },
  listed,
}: {
  lost: LostFile;
  listed: Listed;
}): ReactNode {
  const app = useApp();
  const name = fileName(file);
  const locate = async (): Promise<void> => {
    const alike = handlersOf(app.engine.composer.registry, name).flatMap(({ extensions }) => extensions);
    const extensions = [...new Set([extensionOf(name), ...alike])];
    const path = await pickFile(app, {
      mode: 'open',
      title: t('Locate {0}', name),
      kind: t('Media'),
      extensions,
    });
    await tryPath(app, listed, path, id);
  };
  return (
    <li aria-label={name}>
      <div>
        <b className={found ? undefined : 'warning'}>{name}</b>
        <p className="hint">{found ? t('Now at {0}', found) : t('Was at {0}', file)}</p>
        {candidates.length > 0 && <p>{t('Choose one only if it is this file:')}</p>}
        {candidates.map((path) => (
          <button
            type="button"
            className="candidate"
            key={path}
            onClick={() => void tryPath(app, listed, path, id)}
          >
            {path}
          </button>
        ))}
      </div>
      {found ? (
        <span>✓ {t('Relinked')}</span>
      ) : (
        <button type="button" onClick={() => void locate()}>
          {t('Locate…')}
        </button>
      )}
    </li>
  );
}

function LostFiles({ listed }: { listed: Listed }): ReactNode {
  const app = useApp();
  const { files, remark } = listed;
  const left = files.filter(({ found }) => !found);
  const search = async (): Promise<void> => {
    const path = await pickFile(app, {
      mode: 'folder',
      title: t('Search a folder'),
      kind: t('folders'),
      extensions: [],
    });
    await tryPath(app, listed, path);
  };
  return (
    <>
      <p role="status">
        {left.length === 0
          ? t('Every file has been found.')
          : t('Locate one file, and those that moved with it are found too.')}
      </p>
      {remark && (
        <p className="warning" role="alert">
          {translate(remark)}
        </p>
      )}
      <div className="packing scrolls">
        <ul className="packing-rows">
          {[...left, ...files.filter(({ found }) => found)].map((lost) => (
            <Row key={lost.id} lost={lost} listed={listed} />
          ))}
        </ul>
      </div>
      <footer>
        {left.length === 0 ? (
          <CommandButton command="view.close" className="primary">
            {t('Done')}
          </CommandButton>
        ) : (
          <button type="button" className="primary" onClick={() => void search()}>
            {t('Search a folder…')}
          </button>
        )}
      </footer>
    </>
  );
}

function list(app: App, listed: Listed): void {
  // The show may have begun while a file was being chosen.
  if (app.commands.showMode) return;
  openDialogue(app, { kind: 'other', title: t('Relink media'), content: <LostFiles listed={listed} /> });
}

/** Lists the show's missing files, as the disk is now, with the ways to find them. */
export async function relinkMedia(app: App): Promise<void> {
  const files = await callHost<LostFile[]>('/api/relink');
  if (files.length > 0) list(app, { files });
  else app.notices.show('notice', t('No media are missing'));
}
