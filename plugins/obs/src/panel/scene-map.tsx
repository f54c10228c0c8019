import type { GalleryCamera, Id } from '@sequoia/sdk';
import type { WindowKit } from '@sequoia/sdk/view';
import { Fragment, type ReactNode, useId } from 'react';
import type { Venue } from '../model';
import { SceneField } from './scene-field';

interface Props {
  kit: WindowKit;
  obs: Id;
  venue: Venue;
  known: readonly string[] | undefined;
  cameras: readonly GalleryCamera[];
  /** As from `camerasInUse`. */
  used: readonly (Id | null)[];
}

/** A row for each camera, with its scene at this venue. */
export function SceneMap({ kit, obs, venue, known, cameras, used }: Props): ReactNode {
  const id = useId();
  const { others, scenes } = venue;
  const banked = cameras.some(({ bank }) => bank > 1);
  return (
    <fieldset className="fields obs-scenes" aria-label={kit.t('Scenes')}>
      <header>
        <h3>{kit.t('Scenes')}</h3>
        <kit.CommandButton command="obs.match" args={{ obs }} disabled={!known}>
          {kit.t('Match by name')}
        </kit.CommandButton>
      </header>
      {!known && (
        <p className="hint">
          {kit.t('Its scenes are listed once OBS answers; see Outputs. Until then, type their names.')}
        </p>
      )}
      {cameras.map((camera, i) => (
        <Fragment key={camera.id}>
          {banked && camera.bank !== cameras[i - 1]?.bank && (
            <p className="hint obs-bank">{kit.t('Bank {0}', camera.bank)}</p>
          )}
          <label htmlFor={id + camera.id} title={camera.name}>
            <b aria-hidden style={{ background: camera.color }}>
              {camera.slot % 10}
            </b>
            {camera.name}
          </label>
          <SceneField
            {...{ kit, known }}
            id={id + camera.id}
            scene={scenes[camera.id] ?? null}
            without={kit.t(others ? 'As others' : used.includes(camera.id) ? 'Choose…' : 'No scene')}
            needed={!others && used.includes(camera.id)}
            onChange={(scene) => kit.run('obs.map', { obs, camera: camera.id, scene })}
          />
        </Fragment>
      ))}
      <label
        htmlFor={id}
        title={kit.t('The scene for a camera that has none of its own, or that is flown by hand')}
      >
        {kit.t('Other cameras')}
      </label>
      <SceneField
        {...{ kit, known, id }}
        scene={others}
        without={kit.t('No change')}
        needed={used.includes(null)}
        onChange={(scene) => kit.run('obs.editVenue', { obs, others: scene })}
      />
    </fieldset>
  );
}
