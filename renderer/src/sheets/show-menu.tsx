import type { KeyboardEvent, ReactNode } from 'react';
import { useApp, useShowMode, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { chosenLanguage } from '../language/language';
import { LANGUAGE_COMMANDS } from '../language/language-commands';
import { t, translate } from '../language/t';

const GROUPS = [
  [
    'file.new',
    'file.open',
    'show.save',
    'file.saveAs',
    'file.addSong',
    'file.addMedia',
    'file.relink',
    'file.import',
    'file.export',
    'file.render',
    'file.pack',
  ],
  ['edit.undo', 'edit.redo', 'edit.history', 'version.save', 'version.restore', 'song.update'],
  [
    'view.timeline',
    'view.shotList',
    'view.resetPanels',
    'view.program',
    'view.programFullScreen',
    'view.crew',
  ],
  ['view.plugins', 'view.studio', 'studio.new', 'studio.install'],
  ['plugin.enable', 'plugin.disable', 'plugin.reload', 'plugin.remove'],
  ['show.preflight', 'view.palette', 'view.keys', 'view.keymap', 'view.log', 'view.welcome'],
];

export function RecentShows(): ReactNode {
  const status = useStatus();
  const others = status?.recent.filter((path) => path !== status.path).slice(0, 5) ?? [];
  if (others.length === 0) return null;
  return (
    <section aria-label={t('Recent shows')}>
      <h3>{t('Recent')}</h3>
      {others.map((path) => (
        <CommandButton key={path} command="show.open" args={{ path }} className="row" title={path}>
          <span>{path.split(/[\\/]/).at(-1)}</span>
        </CommandButton>
      ))}
    </section>
  );
}

/** A language is always named in itself, so that one who can't read the present one finds it. */
function LanguageChoice(): ReactNode {
  const names = { system: t('System'), en: 'English', 'zh-CN': '简体中文' };
  return (
    <section className="language-choice">
      <span>{t('Language')}</span>
      {(['system', 'en', 'zh-CN'] as const).map((tag) => (
        <CommandButton
          key={tag}
          command={LANGUAGE_COMMANDS[tag]}
          className="quiet"
          pressed={tag === chosenLanguage.value}
        >
          {names[tag]}
        </CommandButton>
      ))}
    </section>
  );
}

const focusFirst = (menu: HTMLElement | null): void => menu?.querySelector('button')?.focus();

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  items.at((items.indexOf(event.target as HTMLElement) + by) % items.length)?.focus();
}

/** What the desktop's native menus offer, for a browser too. */
export function ShowMenu(): ReactNode {
  const { commands, workspace } = useApp();
  const status = useStatus();
  const showMode = useShowMode();
  const steps: Record<string, string | null | undefined> = {
    'edit.undo': status?.undo,
    'edit.redo': status?.redo,
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: Esc closes it too
    <div
      className="menu-ground"
      onClick={() => workspace.sheet.value === 'menu' && workspace.sheet.set(null)}
    >
      <nav className="sheet show-menu" aria-label={t('Show menu')} ref={focusFirst} onKeyDown={moveFocus}>
        <div>
          {GROUPS.filter((ids) => ids.some((id) => commands.offers(id))).map((ids) => (
            <section key={ids[0]}>
              {ids.map((id) => (
                <CommandButton key={id} command={id} className="row" disabled={steps[id] === null}>
                  <span>
                    {translate(commands.find(id)?.title ?? id)}
                    {steps[id] && `: ${translate(steps[id])}`}
                  </span>
                </CommandButton>
              ))}
            </section>
          ))}
          {!showMode && <LanguageChoice />}
          {!showMode && <RecentShows />}
        </div>
      </nav>
    </div>
  );
}
