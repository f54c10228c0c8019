/** The entry of an offscreen page, which does one task on a snapshot of a show and is then closed. */
import '../jitless';
import '../theme.css';
import { messageOf, type PageBrief, type PageOrder } from '@sequoia/sdk/internal';
import { language } from '../language/language';
import { callHost, signIn } from '../replica/api';
import { Page } from './page';
import { renderStills } from './render-stills';
import { renderVideo } from './render-video';
import { holdLifeline, tell } from './tell-host';

function perform(page: Page, order: PageOrder): Promise<void> {
  switch (order.task) {
    case 'video':
      return renderVideo(page, order);
    case 'stills':
      return renderStills(page, order);
  }
}

async function run(): Promise<void> {
  await signIn();
  await holdLifeline();
  const brief = await callHost<PageBrief>('/brief');
  const page = await Page.open(brief);
  await perform(page, brief.order);
  await tell({ type: 'done', notes: page.notes });
}

document.documentElement.lang = language;
run().catch((error: unknown) => tell({ type: 'failed', text: messageOf(error) }));
