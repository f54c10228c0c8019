import { frameAt, type Sequence } from '@sequoia/sdk';
import { type Content, html, type Markup } from './markup';
import type { Camera, Shot } from './shots';
import type { Thumbnails } from './thumbnails';
import type { Words } from './words';

/** An imported shot may be called anything. A longer number is set smaller, and wraps. */
const LONGEST_NUMBER = 5;
/** A longer note would make a tall, thin cell, so it gets a row of its own under its shot. */
const LONGEST_IN_CELL = 80;
const isLong = (notes: string): boolean => notes.length > LONGEST_IN_CELL;

/** Rows that come between shots, with the frame that each is at. */
type Interlude = { frame: number; row: Markup };

/** Takes from the front of a list in time order all that is at or before a frame. */
function dealer(interludes: readonly Interlude[]): (frame: number) => Markup[] {
  let dealt = 0;
  return (frame) => {
    const from = dealt;
    while (dealt < interludes.length && (interludes[dealt] as Interlude).frame <= frame) dealt++;
    return interludes.slice(from, dealt).map(({ row }) => row);
  };
}

/** The whole list and the cameras' cards. Each `tbody` is kept on one page, so a marker stays with its shot. */
export class Tables {
  private readonly markers: Interlude[];

  constructor(
    private readonly song: Sequence,
    private readonly words: Words,
    private readonly thumbnails: Thumbnails,
    /** Keys are said with their banks. */
    private readonly banked: boolean,
  ) {
    this.markers = [...song.markers]
      .sort((a, b) => a.at - b.at)
      .map(({ name, at }) => this.interlude('marker', frameAt(at, song.rate), name));
  }

  /** The key is black on white, so that it reads without its colour. */
  camera({ index, key, name, bank }: Camera): Markup {
    const inBank = this.banked && bank !== null && html`<small>${this.words.t('Bank {0}', bank)}</small>`;
    return html`<span class="camera c${index}"><kbd>${key ?? '–'}</kbd><span><bdi>${name}</bdi>${inBank}</span></span>`;
  }

  whole(shots: readonly Shot[]): Markup {
    const { t } = this.words;
    const due = dealer([...this.markers, ...this.gaps(shots)].sort((a, b) => a.frame - b.frame));
    const rows = shots.map((shot) => [
      due(shot.cut.in),
      this.row(shot, html`<td>${this.camera(shot.camera)}${this.framing(shot)}</td>${this.notes(shot)}`),
    ]);
    const columns = html`<th class="who">${t('Camera')}</th><th>${t('Notes and lyrics')}</th>`;
    return this.table(t('Whole list'), columns, [...rows, due(Infinity)]);
  }

  card(camera: Camera): Markup {
    const { t } = this.words;
    const due = dealer(this.markers);
    const rows = camera.shots.map((shot, i) => [
      // An operator needs the part that the shot is in, and not those that went by.
      due(shot.cut.in).at(-1),
      this.row(
        shot,
        html`
          ${this.notes(shot, html`<p class="before">${this.before(shot)}</p>${this.framing(shot)}`)}
          <td class="next">${this.next(shot, camera.shots[i + 1])}</td>`,
      ),
    ]);
    const columns = html`<th>${t('Framing and notes')}</th><th class="next">${t('Then free')}</th>`;
    return this.table([camera.key, camera.name].filter(Boolean).join(' '), columns, rows);
  }

  /** Its head says whose page it is, for when the sheets come apart. */
  private table(name: string, columns: Markup, groups: readonly Content[]): Markup {
    const { t } = this.words;
    return html`
      <table>
        <thead>
          <tr class="running"><td colspan="6"><div><bdi>${this.song.name}</bdi> · <bdi>${name}</bdi></div></td></tr>
          <tr>
            <th class="number">${t('Shot')}</th>
            <th class="picture"></th>
            <th class="time">${t('Timecode')}</th>
            <th class="length">${t('Length')}</th>
            ${columns}
          </tr>
        </thead>
        ${groups.map((rows) => html`<tbody>${rows}</tbody>${'\n'}`)}
      </table>`;
  }

  private row(shot: Shot, cells: Markup): Markup {
    const { words } = this;
    const { cut, camera } = shot;
    return html`
      <tr class="shot c${camera.index}${isLong(cut.notes) && ' continued'}">
        <th class="number" scope="row">${cut.number.length > LONGEST_NUMBER ? html`<p class="wordy">${cut.number}</p>` : cut.number}</th>
        <td class="picture">${this.thumbnails.of(shot)}</td>
        <td class="time"><b>${cut.timecode}</b><p>${this.bar(cut.in)}</p>${cut.transition > 0 && html`<p class="dissolve">${words.t('Dissolve {0}', words.length(cut.transition))}</p>`}</td>
        <td class="length"><b>${words.length(cut.out - cut.in)}</b><p>${words.t('{0} f', cut.out - cut.in)}</p></td>
        ${cells}
      </tr>
      ${isLong(cut.notes) && html`<tr class="shot c${camera.index}"><td class="number"></td><td colspan="5" class="long" dir="auto">${cut.notes}</td></tr>`}`;
  }

  private bar(frame: number): string {
    const bar = this.words.bar(frame);
    return bar && this.words.t('bar {0}', bar);
  }

  private framing({ cut, lens, move, view }: Shot): Markup {
    const { words } = this;
    const how = [
      lens.length > 0 && words.t('{0} mm', lens.join('→')),
      move && words.move(move),
      view?.source?.kind === 'capture' && view.source.device.label,
    ].filter(Boolean);
    return html`<p class="framing">${cut.target !== null && html`<b><bdi>${cut.target}</bdi></b>${how.length > 0 && ' · '}`}${how.join(' · ')}</p>`;
  }

  private notes({ cut, lyrics }: Shot, first?: Markup): Markup {
    const lines = lyrics.map(
      ({ text, running }) => html`<p class="lyric${running && ' running'}" dir="auto">${text}</p>`,
    );
    return html`<td>${first}${cut.notes !== '' && !isLong(cut.notes) && html`<p class="note" dir="auto">${cut.notes}</p>`}${lines}</td>`;
  }

  private before({ before, cut }: Shot): Content {
    const { t } = this.words;
    if (!before) return cut.in === 0 ? t('Opens the song') : t('After a gap');
    return html`<span>${t('After shot {0}', before.cut.number)}</span>${this.camera(before.camera)}`;
  }

  /** A camera is still on air while the next shot dissolves in. */
  private next({ cut, after }: Shot, next: Shot | undefined): Markup {
    const { words } = this;
    const { t } = words;
    const held = after?.cut.transition ?? 0;
    const hold = held > 0 && html`<p class="dissolve">${t('Hold {0}', words.length(held))}</p>`;
    if (!next) return html`${hold}<p>${t('Last shot')}</p>`;
    const free = next.cut.in - cut.out - held;
    return html`${hold}<b>${free > 0 ? words.length(free) : t('Stay on')}</b><p>${t('to shot {0}', next.cut.number)}</p>`;
  }

  private gaps(shots: readonly Shot[]): Interlude[] {
    const { words, song } = this;
    const starts = [...shots.map(({ cut }) => cut.in), frameAt(song.length, song.rate)];
    return starts.flatMap((start, i) => {
      const from = shots[i - 1]?.cut.out ?? 0;
      return start > from
        ? this.interlude('gap', from, words.t('No shot for {0}', words.length(start - from)))
        : [];
    });
  }

  private interlude(kind: 'marker' | 'gap', frame: number, name: string): Interlude {
    const when = [this.words.timecode(frame), this.bar(frame)].filter(Boolean).join(' · ');
    const row = html`<tr class="${kind}"><td colspan="6"><div><b><bdi>${name}</bdi></b><span>${when}</span></div></td></tr>`;
    return { frame, row };
  }
}
