import {
  type BadFiles,
  type Composer,
  dataProblem,
  objectProblem,
  sectionProblems,
} from '@sequoia/sdk/internal';
import type { App } from '../app';
import { t, translate } from '../language/t';
import { badFiles } from './bad-files';
import type { Row } from './rows';

/** A tooltip with more lines would run off the screen. */
const MOST_LINES = 6;

/** The different things that are wrong with a row's object, track and sections; of a folded group, with all its rows'. */
export function rowProblems(world: Composer, row: Row, files: BadFiles): string[] {
  const { kind, named, object, track, members = [] } = row;
  if (kind === 'summary') {
    const causes = members.flatMap((member) =>
      (member.fault ? [translate(member.fault)] : rowProblems(world, member, files)).map((cause) =>
        t('{0}: {1}', member.object?.name ?? member.title, cause),
      ),
    );
    return causes.slice(0, MOST_LINES);
  }
  if (kind !== 'track' || !object) return [];
  const { tracks } = world.registry;
  const causes = new Set([
    named && objectProblem(world, object, files),
    track && dataProblem(world, tracks.get(track.type), track.data, files),
    ...(track ? sectionProblems(world, object, track, files).values() : []),
  ]);
  return [...causes]
    .flatMap((cause) => cause || [])
    .slice(0, MOST_LINES)
    .map(translate);
}

/** The tooltip of a folded group's lane. */
export function summaryText(app: App, row: Row): string {
  const names = (row.members ?? []).flatMap(({ named, title }) => (named ? title : []));
  const problems = rowProblems(app.engine.composer, row, badFiles(app));
  return [...problems, names.join(' · '), t('Double-click to unfold')].join('\n');
}
