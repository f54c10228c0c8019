import type { Id, Show } from '@sequoia/sdk';
import { missingMedia } from '../storage/media-paths';
import { problemsOf } from '../storage/problems';
import type { Session } from './session';

interface Lacking {
  problems: string[];
  missingMedia: Id[];
}

/** The files and plugins that the open show lacks. It is asked at every update, and so remembers. */
export class Lacks {
  private known: (Lacking & { show: Show }) | undefined;

  /** For when the disk, the plugins or what was read may have changed. */
  forget(): void {
    this.known = undefined;
  }

  /** Looks at the disk again only when the media table or the objects have changed, or a bad file's uses may have. */
  of(session: Session | undefined): Lacking {
    if (!session) return { problems: [], missingMedia: [] };
    const { show, store, streams, pass } = session;
    const { registry } = session.services;
    const { known } = this;
    if (known?.show.media === show.media && known.show.objects === show.objects) {
      const anyBad = (): boolean =>
        known.missingMedia.length > 0 || show.media.some(({ id }) => registry.readings.problem(id));
      if (pass || known.show.songs === show.songs || !anyBad()) return known;
    }
    const saved = { ...show, media: show.media.filter(({ id }) => !streams.recorded.isUnsaved(id)) };
    this.known = {
      show,
      problems: problemsOf(store.path, saved, registry),
      missingMedia: missingMedia(store.path, saved).map(({ id }) => id),
    };
    return this.known;
  }
}
