import { barAt, frames, type Sequence, tempoAt, timecodeAt, toSeconds } from '@sequoia/sdk';
import { chinese } from './zh-cn';

/** The page's own words and figures. Times and lengths are in frames. */
export class Words {
  readonly language: 'en' | 'zh-CN';

  constructor(
    private readonly song: Sequence,
    language: string,
  ) {
    this.language = /^zh\b/i.test(language) ? 'zh-CN' : 'en';
  }

  readonly t = (english: string, ...values: (string | number)[]): string => {
    const text = (this.language === 'zh-CN' && chinese[english]) || english;
    return text.replace(/\{(\d)\}/g, (_, place: string) => String(values[Number(place)]));
  };

  timecode(frame: number): string {
    return timecodeAt(this.song, frames(frame, this.song.rate));
  }

  /** As in `17.3`. A beat that falls within a frame belongs to it, so a cut on the beat reads as that beat. */
  bar(frame: number): string {
    const { tempo, rate } = this.song;
    const time = frames(frame + 1, rate) - 1;
    const bars = barAt(tempo, time);
    if (bars < 0) return '';
    return `${Math.floor(bars) + 1}.${Math.floor((bars % 1) * tempoAt(tempo, time).beatsPerBar) + 1}`;
  }

  length(count: number): string {
    const exact = toSeconds(frames(count, this.song.rate));
    if (exact < 59.95) return this.t('{0} s', exact.toFixed(exact < 0.1 ? 2 : 1));
    const whole = Math.round(exact);
    return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
  }

  rate(): string {
    const { rate, dropFrame } = this.song;
    const name = Number((rate.num / rate.den).toFixed(3));
    return dropFrame ? this.t('{0} fps drop-frame', name) : this.t('{0} fps', name);
  }

  tempo(): string {
    const range = (values: number[]): string => {
      const sorted = values.map((value) => Number(value.toFixed(2))).sort((a, b) => a - b);
      return [...new Set([sorted[0], sorted.at(-1)])].join('–');
    };
    const { tempo } = this.song;
    const [speeds, metres] = [tempo.map(({ bpm }) => bpm), tempo.map(({ beatsPerBar }) => beatsPerBar)];
    return this.t('{0} bpm, {1} to the bar', range(speeds), range(metres));
  }

  /** Another plugin's cameras may have other moves, which keep their own names. */
  move(name: string): string {
    const { t } = this;
    const names = new Map([
      ['push', t('Push')],
      ['pull', t('Pull')],
      ['dolly', t('Dolly')],
      ['crane', t('Crane')],
      ['orbit', t('Orbit')],
      ['handheld', t('Handheld')],
      ['zoom', t('Zoom')],
      ['path', t('Path')],
    ]);
    return names.get(name) ?? name;
  }
}
