import { type Command, type CustomBuilder, type GalleryCamera, Refusal, type World, z } from '@sequoia/sdk';
import { namesake } from './mapping';
import { knownScenes, type Obs, type ObsType, type ObsView, venueFields, venueOf } from './model';

const MOST_VENUES = 200;

const which = {
  obs: z
    .string()
    .optional()
    .meta({ title: 'OBS', description: 'Its name or its id, if the show has several' }),
};

interface ObsCommand<Args> extends Pick<Command<Args>, 'title' | 'args' | 'ask'> {
  /** `data` is a draft of the object's. */
  run(args: Args, data: Obs, object: ObsView, world: World): void;
}

function camerasOf(world: World): GalleryCamera[] {
  const gallery = world.gallery();
  if (!gallery) throw new Refusal('The show has no camera rig for it to follow');
  return gallery.cameras();
}

function refuseTaken({ venues }: Obs, name: string): void {
  if (venues.some((one) => one.name === name)) throw new Refusal(`There is already a venue "${name}"`);
}

function freeName({ venues }: Obs): string {
  const names = new Set(venues.map(({ name }) => name));
  let number = venues.length + 1;
  while (names.has(`Venue ${number}`)) number++;
  return `Venue ${number}`;
}

export function registerCommands(builder: CustomBuilder, type: ObsType): void {
  const find = (world: World, wanted: string | undefined): ObsView => {
    const found = world.objects(type).find(({ id, name }) => [undefined, id, name].includes(wanted));
    if (found) return found;
    throw new Refusal(
      wanted === undefined ? 'The show has no OBS; add one under Outputs' : `There is no OBS "${wanted}"`,
    );
  };
  const edit = <Args extends { obs?: string }>(id: string, { run, ...command }: ObsCommand<Args>): void =>
    builder.registerCommand<Args>(id, {
      ...command,
      kind: 'edit',
      run(args, { world, show }) {
        const object = find(world, args.obs);
        run(args, show.objects.find((one) => one.id === object.id)?.data as Obs, object, world);
      },
    });

  edit('obs.venue', {
    title: 'Switch OBS to another venue',
    args: z.strictObject({
      venue: z
        .union([z.string(), z.int().min(1)])
        .meta({ title: 'Venue', description: 'Its name, or its number from 1' }),
      ...which,
    }),
    ask(world, given) {
      const { data } = find(world, given.obs);
      const choices = data.venues.map(({ name }) => ({ value: name, label: name, named: true }));
      return { venue: { value: venueOf(data).name, choices } };
    },
    run({ venue }, data) {
      const index = data.venues.findIndex(({ name }, i) => venue === name || venue === i + 1);
      if (index < 0) throw new Refusal(`There is no venue "${venue}"`);
      data.venue = index;
    },
  });

  edit('obs.addVenue', {
    title: 'Add a venue for OBS, as a copy of this one',
    args: z.strictObject({ name: venueFields.name.optional(), ...which }),
    run({ name }, data, object) {
      if (data.venues.length >= MOST_VENUES) throw new Refusal(`An OBS can have up to ${MOST_VENUES} venues`);
      if (name !== undefined) refuseTaken(data, name);
      data.venue = data.venues.push({ ...venueOf(object.data), name: name ?? freeName(data) }) - 1;
    },
  });

  edit('obs.removeVenue', {
    title: 'Remove this venue of OBS',
    args: z.strictObject(which),
    run(_, data) {
      if (data.venues.length === 1) throw new Refusal("The only venue can't be removed");
      const index = data.venues.indexOf(venueOf(data));
      data.venues.splice(index, 1);
      data.venue = Math.max(0, index - 1);
    },
  });

  edit('obs.editVenue', {
    title: 'Change this venue of OBS',
    args: z.strictObject({ ...z.object(venueFields).partial().shape, ...which }),
    ask(world, given) {
      const { name, host, port } = venueOf(find(world, given.obs).data);
      const asked = Object.keys(given).every((key) => key === 'obs');
      return asked ? { name: { value: name }, host: { value: host }, port: { value: port } } : {};
    },
    run({ obs: _, ...change }, data) {
      const venue = venueOf(data);
      if (change.name !== undefined && change.name !== venue.name) refuseTaken(data, change.name);
      Object.assign(venue, change);
    },
  });

  edit('obs.map', {
    title: 'Choose the scene of OBS for a camera',
    args: z.strictObject({
      camera: z.string().meta({ title: 'Camera', description: 'Its name or its id' }),
      scene: z.string().min(1).nullable().meta({ title: 'Scene' }),
      ...which,
    }),
    ask(world, given) {
      const cameras = camerasOf(world).map(({ id, name }) => ({ value: id, label: name, named: true }));
      const scenes = knownScenes(find(world, given.obs));
      return {
        camera: { value: cameras[0]?.value, choices: cameras },
        scene: {
          value: scenes?.[0],
          choices: scenes?.map((value) => ({ value, label: value, named: true })),
        },
      };
    },
    run({ camera, scene }, data, _, world) {
      const found = camerasOf(world).find(({ id, name }) => camera === id || camera === name);
      if (!found) throw new Refusal(`There is no camera "${camera}"`);
      const { scenes } = venueOf(data);
      if (scene === null) delete scenes[found.id];
      else scenes[found.id] = scene;
    },
  });

  edit('obs.match', {
    title: 'Match cameras to the scenes of OBS by name',
    args: z.strictObject(which),
    run(_, data, object, world) {
      const known = knownScenes(object);
      if (!known) throw new Refusal('OBS has not been reached yet, so its scenes are not known');
      const { scenes } = venueOf(data);
      const cameras = camerasOf(world);
      const open = cameras.filter(({ id }) => !known.includes(scenes[id] ?? ''));
      if (open.length === 0) throw new Refusal('Every camera has a scene already');
      const pairs = open.map((camera) => [camera.id, namesake(camera, cameras, known)]);
      const matched = pairs.filter(([, scene]) => scene !== undefined);
      if (matched.length === 0) throw new Refusal('No scene is named after a camera that still needs one');
      Object.assign(scenes, Object.fromEntries(matched));
    },
  });
}
