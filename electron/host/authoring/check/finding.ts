import type { SourcePlace } from '@sequoia/sdk/internal';

/** Something that `sequoia plugin check` has to say. A warning doesn't fail the check. */
export interface Finding {
  level: 'error' | 'warning';
  message: string;
  place?: SourcePlace;
}

/** The same, about one type. With no `thrown` to point at a line, it is placed where the type is registered. */
export interface Flaw extends Omit<Finding, 'place'> {
  thrown?: unknown;
}
