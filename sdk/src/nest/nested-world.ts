import type { Gallery } from '../cuts/gallery';
import type { OnAir } from '../cuts/switcher';
import type { ObjectView, World } from '../evaluate/world';
import type { Id, Sequence, Show } from '../model/show';
import type { Query } from '../plugin/query';
import type { Reading } from '../plugin/reading';
import type { BindingType } from '../plugin/types';
import type { Stream } from '../record/stream';
import { type Ticks, ZERO } from '../time/ticks';

/** What a nested song's templates see: their own song and time, and the objects of the song that is cued. */
export class NestedWorld implements World {
  time: Ticks = ZERO;

  constructor(
    private readonly outer: World,
    public song: Sequence,
  ) {}

  get show(): Show {
    return this.outer.show;
  }

  get clock(): Ticks {
    return this.outer.clock;
  }

  get pass(): number {
    return this.outer.pass;
  }

  object(id: Id): ObjectView | undefined {
    return this.outer.object(id);
  }

  objects<Data, State extends object, Live>(
    type: BindingType<Data, State, Live>,
  ): ObjectView<Data, State, Live>[] {
    return this.outer.objects(type);
  }

  ask<Args extends unknown[], Answer>(id: Id, query: Query<Args, Answer>, ...args: Args): Answer | undefined {
    return this.outer.ask(id, query, ...args);
  }

  read<Contents>(media: Id, reading: Reading<Contents>): Contents | undefined {
    return this.outer.read(media, reading);
  }

  program(time?: Ticks): OnAir | undefined {
    return this.outer.program(time);
  }

  gallery(): Gallery | undefined {
    return this.outer.gallery();
  }

  stream(media: Id): Stream | undefined {
    return this.outer.stream(media);
  }

  liveStream(object: Id, input: { id: string }): Stream | undefined {
    return this.outer.liveStream(object, input);
  }

  trace(message: string): void {
    this.outer.trace(message);
  }

  t(text: string, ...values: (string | number)[]): string {
    return this.outer.t(text, ...values);
  }
}
