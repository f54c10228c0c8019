import type { WindowKit } from '@sequoia/sdk/view';
import type { ReactNode } from 'react';
import { type Fixture, MOUNTINGS } from '../model';
import { lastChannel } from '../patch/addresses';
import { layoutText, moves, ROLES } from '../patch/layout';
import { Cell } from './cell';
import { LayoutMenu } from './layout-menu';
import type { Row, Sheet } from './read-sheet';

interface RowProps {
  kit: WindowKit;
  row: Row;
  change(changes: object): void;
}

type NumberKey = { [Key in keyof Fixture]: Fixture[Key] extends number ? Key : never }[keyof Fixture];

/** What isn't a number goes to the host as it is, which says why it is refused. */
function NumberCell({
  row,
  change,
  field,
  label,
}: RowProps & { field: NumberKey; label: string }): ReactNode {
  const commit = (text: string): void =>
    change({ [field]: text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text });
  return <Cell label={label} value={row.fixture[field]} onCommit={commit} />;
}

function HeadSettings(props: RowProps): ReactNode {
  const { kit, row, change } = props;
  const { t } = kit;
  const mountings = { hanging: t('Hanging'), standing: t('Standing'), sideways: t('Sideways') };
  const axes = [
    ['panRange', t('Pan range'), 'invertPan', t('Invert pan')],
    ['tiltRange', t('Tilt range'), 'invertTilt', t('Invert tilt')],
  ] as const;
  return (
    <div className="head">
      {axes.map(([range, rangeLabel, invert, invertLabel]) => (
        <span key={range}>
          {rangeLabel}
          <NumberCell {...props} field={range} label={rangeLabel} />°
          <label>
            <input
              type="checkbox"
              aria-label={invertLabel}
              checked={row.fixture[invert]}
              onChange={({ target }) => change({ [invert]: target.checked })}
            />
            {t('Inverted')}
          </label>
        </span>
      ))}
      <select
        aria-label={t('Mounting')}
        value={row.fixture.mounting}
        onChange={({ target }) => change({ mounting: target.value })}
      >
        {MOUNTINGS.map((one) => (
          <option key={one} value={one}>
            {mountings[one]}
          </option>
        ))}
      </select>
      <span
        title={t('Which way its base faces: 0° to the audience, 90° to the audience’s right, 180° upstage')}
      >
        {t('Facing')}
        <NumberCell {...props} field="facing" label={t('Facing')} />°
      </span>
    </div>
  );
}

function FixtureRows(props: RowProps & { remove(): void }): ReactNode {
  const { kit, row, change, remove } = props;
  const { t } = kit;
  const { fixture, name, inSong, problem } = row;
  const order = layoutText(fixture.layout);
  const setLayout = (layout: string): void => change({ layout });
  return (
    <tbody aria-label={name} data-wrong={problem !== undefined}>
      <tr>
        <th
          scope="row"
          className={inSong ? undefined : 'hint'}
          title={inSong ? name : t('{0} is not in this song, so it is dark', name)}
        >
          {name}
        </th>
        <td>
          <NumberCell {...props} field="universe" label={t('Universe')} />
        </td>
        <td>
          <NumberCell {...props} field="address" label={t('Address')} />
        </td>
        <td className="last">{lastChannel(fixture)}</td>
        <td>
          <LayoutMenu kit={kit} label={t('Layout')} value={order} onChange={setLayout} />
        </td>
        <td title={order}>
          <Cell label={t('Channel order')} value={order} onCommit={setLayout} />
        </td>
        <td>
          <button
            type="button"
            className="quiet"
            title={t('Unpatch {0}', name)}
            aria-label={t('Unpatch {0}', name)}
            onClick={remove}
          >
            ×
          </button>
        </td>
      </tr>
      {(problem || moves(fixture.layout)) && (
        <tr>
          <td />
          <td colSpan={6}>
            {moves(fixture.layout) && <HeadSettings {...props} />}
            {problem && <p className="warning">{problem}</p>}
          </td>
        </tr>
      )}
    </tbody>
  );
}

export function PatchTable({ kit, sheet }: { kit: WindowKit; sheet: Sheet }): ReactNode {
  const { t } = kit;
  if (sheet.rows.length === 0)
    return (
      <p className="hint">
        {sheet.lights.length > 0
          ? t(
              'Nothing is patched yet. Choose a layout and patch all lights, then give each its fixture’s address.',
            )
          : t(
              'The show has no light. Add one, or double-click this output’s track to set channels directly.',
            )}
      </p>
    );
  return (
    <>
      <table>
        <thead>
          <tr>
            <th className="light">{t('Light')}</th>
            <th className="narrow">{t('Universe')}</th>
            <th className="narrow">{t('Address')}</th>
            <th className="last">{t('Ends')}</th>
            <th className="layout">{t('Layout')}</th>
            <th>{t('Channel order')}</th>
            <th className="remove" />
          </tr>
        </thead>
        {sheet.rows.map((row, i) => {
          const at = { output: sheet.id, row: i + 1 };
          return (
            <FixtureRows
              key={`${i} ${row.fixture.light}`}
              {...{ kit, row }}
              change={(changes) => kit.run('dmx.repatch', { ...at, ...changes })}
              remove={() => kit.run('dmx.unpatch', at)}
            />
          );
        })}
      </table>
      <p className="hint">
        {t(
          'In a channel order, a number is a fixed level (255 holds a shutter open) and - is a gap. The names: {0}',
          ROLES.join(' '),
        )}
      </p>
    </>
  );
}
