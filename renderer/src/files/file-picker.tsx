import type { FolderListing } from '@sequoia/sdk/internal';
import { type ReactNode, useEffect, useState } from 'react';
import { Icon } from '../controls/icon';
import { t, translate } from '../language/t';
import type { PendingFileRequest } from '../layout/workspace';
import { callHost } from '../replica/api';
import { Sheet } from '../sheets/sheet';
import './file-picker.css';

const isAbsolute = (path: string): boolean => /^([\\/]|[a-z]:[\\/])/i.test(path);
const listFolder = (path: string): Promise<FolderListing> =>
  callHost(`/api/folder?path=${encodeURIComponent(path)}`);

/** Stands in for the system's file dialog in a browser. */
export function FilePicker({ request }: { request: PendingFileRequest }): ReactNode {
  const [listing, setListing] = useState<FolderListing>();
  const [name, setName] = useState(request.name ?? '');
  const [problem, setProblem] = useState('');
  const [replacing, setReplacing] = useState('');
  const saving = request.mode === 'save';
  const ofFolder = request.mode === 'folder';
  const fits = (file: string): boolean =>
    request.extensions.some((ending) => file.toLowerCase().endsWith(`.${ending}`));

  const enter = (path: string): void =>
    void listFolder(path).then(
      (found) => {
        setListing(found);
        setProblem('');
        setReplacing('');
      },
      (error: Error) => setProblem(translate(error.message)),
    );
  useEffect(() => enter(''), []);

  const choose = async (typed: string): Promise<void> => {
    const given = isAbsolute(typed) ? typed : `${listing?.path}/${typed}`;
    if (ofFolder) return request.answer(given);
    const asFolder = fits(typed) ? undefined : await listFolder(given).catch(() => undefined);
    if (asFolder) {
      setListing(asFolder);
      setName(request.name ?? '');
      return;
    }
    const path = saving && !fits(given) ? `${given}.${request.extensions[0]}` : given;
    const [, folder = '', file = ''] = /^(.*[\\/])(.*)$/.exec(path) ?? [];
    const siblings = saving ? await listFolder(folder).catch(() => undefined) : undefined;
    const exists = siblings?.entries.some((entry) => entry.name.toLowerCase() === file.toLowerCase());
    if (exists && replacing !== path) {
      setReplacing(path);
      setProblem(
        request.extensions.includes('sequoia')
          ? t('{0} is already there. Replace it? A copy goes to the backups.', file)
          : t('{0} is already there. Replace it?', file),
      );
    } else request.answer(path);
  };

  const entries = listing?.entries.filter((entry) => entry.folder || fits(entry.name)) ?? [];
  return (
    <Sheet title={request.title} className="file-picker">
      <div className="file-place">
        <button type="button" disabled={!listing?.parent} onClick={() => enter(listing?.parent ?? '')}>
          ↑ {t('Up')}
        </button>
        <span title={listing?.path}>{listing?.path}</span>
      </div>
      <div className="file-list">
        {entries.map((entry) => (
          <button
            type="button"
            className="row"
            key={entry.path}
            aria-pressed={entry.name === name}
            onClick={() => (entry.folder ? enter(entry.path) : setName(entry.name))}
            onDoubleClick={() => entry.folder || void choose(entry.name)}
          >
            <Icon name={entry.folder ? 'folder' : 'file'} />
            <span>{entry.name}</span>
          </button>
        ))}
        {listing && entries.length === 0 && !ofFolder && (
          <p className="hint">{t('No {0} here. Go up, or type a path below.', request.kind)}</p>
        )}
      </div>
      {problem && <p className="warning">{problem}</p>}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void choose(name.trim());
        }}
      >
        <input
          // biome-ignore lint/a11y/noAutofocus: the dialog was opened to type this
          autoFocus
          aria-label={t('File name or path')}
          placeholder={ofFolder ? t('Go into a folder, or type its path') : t('A file name, or a whole path')}
          value={name}
          onFocus={(event) => event.target.select()}
          onChange={(event) => {
            setName(event.target.value);
            setReplacing('');
            setProblem('');
          }}
        />
        <button type="submit" className="primary" disabled={!listing || (name.trim() === '' && !ofFolder)}>
          {replacing ? t('Replace') : saving ? t('Save') : ofFolder ? t('Choose this folder') : t('Open')}
        </button>
      </form>
    </Sheet>
  );
}
