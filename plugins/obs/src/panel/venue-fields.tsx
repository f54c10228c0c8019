import type { Id } from '@sequoia/sdk';
import type { WindowKit } from '@sequoia/sdk/view';
import { type ReactNode, useId } from 'react';
import { type Obs, venueOf } from '../model';
import { TextField } from './text-field';

export function VenueFields({ kit, obs, data }: { kit: WindowKit; obs: Id; data: Obs }): ReactNode {
  const id = useId();
  const venue = venueOf(data);
  const edit = (change: object): void => kit.run('obs.editVenue', { obs, ...change });
  return (
    <fieldset className="fields" aria-label={kit.t('Venue')}>
      <header>
        <h3>{kit.t('Venue')}</h3>
        <kit.CommandButton
          command="obs.addVenue"
          title={kit.t('Add a venue for OBS, as a copy of this one')}
          args={{ obs }}
        >
          +
        </kit.CommandButton>
        <kit.CommandButton
          command="obs.removeVenue"
          title={kit.t('Remove this venue of OBS')}
          args={{ obs }}
          disabled={data.venues.length === 1}
        >
          −
        </kit.CommandButton>
      </header>
      <select
        className="obs-venues"
        aria-label={kit.t('Venue')}
        value={venue.name}
        onChange={({ currentTarget }) =>
          kit.run('obs.venue', { obs, venue: currentTarget.selectedIndex + 1 })
        }
      >
        {data.venues.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <label htmlFor={`${id}name`}>{kit.t('Called')}</label>
      <TextField id={`${id}name`} value={venue.name} onCommit={(name) => edit({ name })} />
      <label htmlFor={`${id}host`}>{kit.t('Address')}</label>
      <TextField id={`${id}host`} value={venue.host} onCommit={(host) => edit({ host })} />
      <label htmlFor={`${id}port`}>{kit.t('Port')}</label>
      <TextField
        id={`${id}port`}
        inputMode="numeric"
        value={String(venue.port)}
        onCommit={(text) => edit({ port: Number.isNaN(Number(text)) ? text : Number(text) })}
      />
    </fieldset>
  );
}
