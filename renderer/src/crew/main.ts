import './crew.css';
import { language } from '../language/language';
import { CameraChoice } from './camera-choice';
import { CrewLink, type LinkState } from './crew-link';
import { add, mark, reveal, write } from './elements';
import { keepAwake } from './keep-awake';
import { outlookAt } from './outlook';
import { shotRows } from './shot-rows';
import { songBar } from './song-bar';
import { t } from './t';
import { tallyPanel } from './tally-panel';

document.documentElement.lang = language;
document.title = t('Crew – Sequoia Director');

const page = add(document.body, 'main');
const header = add(page, 'header');
const choice = new CameraChoice(header, page);
const showSong = songBar(header, page);
const showTally = tallyPanel(page);
const showShots = shotRows(page);
const cover = add(document.body, 'div', 'cover');
const coverTitle = add(cover, 'h1');
coverTitle.setAttribute('role', 'alert');
const coverText = add(cover, 'p');

// The token stays in the address, so that a bookmark works after the browser has forgotten its cookie.
const token = new URLSearchParams(location.hash.slice(1)).get('token');
const link = new CrewLink(token, () => choice.camera?.id ?? null);

const COVERS: Record<LinkState, () => [string, string]> = {
  live: () => [t('No show is open'), t('This page goes on when the director opens one.')],
  connecting: () => [t('Connecting…'), ''],
  lost: () => [
    t('No connection'),
    t(
      'No tally for {0} s. Listen to the director. This page keeps trying.',
      Math.floor(link.silentMs / 1000),
    ),
  ],
  refused: () => [t("This link doesn't work"), t("Scan the code in the director's Outputs panel again.")],
  full: () => [t('Too many phones are connected'), t('This page goes on when another leaves.')],
};

function draw(): void {
  const { state, sheet, air } = link;
  const live = state === 'live' && sheet !== null && air !== null;
  reveal(page, live);
  reveal(cover, !live);
  if (!live) {
    const [title, text] = COVERS[state]();
    mark(cover, 'data-state', state);
    write(coverTitle, title);
    write(coverText, text);
    return;
  }
  const outlook = outlookAt(sheet, air, link.clock.at(performance.now()));
  choice.follow(sheet.cameras);
  showTally(outlook, sheet.cameras, choice.camera);
  showSong(sheet, air, outlook);
  showShots(outlook, sheet.cameras, choice.camera);
}

function onFrame(): void {
  requestAnimationFrame(onFrame);
  draw();
}

// A phone shows its last picture of a page as it wakes, so that picture must have no tally in it.
document.addEventListener('visibilitychange', () => {
  link.distrust();
  draw();
});
addEventListener('hashchange', () => location.reload());
onFrame();
keepAwake(choice.sheet);
