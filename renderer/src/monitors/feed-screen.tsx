import type { Picture } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { ProgramPicture } from '../overlay/program-picture';
import { Screen } from '../stage/screen';
import { type FeedName, pictureOf } from './feeds';
import { ReplayMark } from './replay-mark';

/** A monitor's picture; or, during a replay on it, what was on program then. */
export function FeedScreen({
  name,
  picture,
  explains,
}: {
  name: FeedName;
  picture(world: Composer): Picture;
  /** As for `Screen`. */
  explains?: boolean;
}): ReactNode {
  const { engine } = useApp();
  const shown = (world: Composer): Picture =>
    world === engine.composer ? picture(world) : pictureOf(world, 'program');
  const screen = (
    <>
      <Screen kind={name} picture={shown} explains={explains} />
      <ReplayMark name={name} />
    </>
  );
  return name === 'program' ? (
    <ProgramPicture world={() => engine.worldOn(name)}>{screen}</ProgramPicture>
  ) : (
    screen
  );
}
