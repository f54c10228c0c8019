import type { Id, Show } from '@sequoia/sdk';
import type { PanelProps } from '@sequoia/sdk/view';
import { type ComponentType, useRef } from 'react';
import { camerasInUse } from '../cameras-in-use';
import type { ObsHandles } from '../handles';
import { knownScenes, venueOf } from '../model';
import { SceneMap } from './scene-map';
import { VenueFields } from './venue-fields';

/** Under a selected OBS: its venue, and the venue's scene for each camera. */
export function obsPanel({ obs, rig }: ObsHandles): ComponentType<PanelProps> {
  return function ObsPanel({ kit }) {
    const { objects, sections } = kit.useSelection();
    // Counting goes through every song, which is too much for each step.
    const counted = useRef<{ show: Show; live: unknown; used: (Id | null)[] }>(undefined);
    const shown = kit.useWorld((world) => {
      const [id] = objects;
      const object = id === undefined ? undefined : world.object(id)?.as(obs);
      if (!object) return null;
      const { show } = world;
      const gallery = world.gallery();
      const live = gallery?.object.live;
      if (counted.current?.show !== show || counted.current.live !== live)
        counted.current = { show, live, used: gallery ? [...camerasInUse(rig, gallery, show)] : [] };
      const [known, cameras] = [knownScenes(object), gallery?.cameras() ?? []];
      return { obs: object.id, data: object.data, known, cameras, used: counted.current.used };
    });
    if (!shown || objects.length > 1 || sections.length > 0) return null;
    const { data, ...map } = shown;
    return (
      <section className="obs-panel">
        <label
          className="obs-follow"
          title={kit.t('A cut made in OBS cuts the camera rig too, so that R records it as a take')}
        >
          <input
            type="checkbox"
            checked={data.follow}
            onChange={() => kit.run('object.update', { object: map.obs, data: { follow: !data.follow } })}
          />
          {kit.t('Follow and record cuts made in OBS')}
        </label>
        <VenueFields kit={kit} obs={map.obs} data={data} />
        <SceneMap kit={kit} venue={venueOf(data)} {...map} />
      </section>
    );
  };
}
