import performers, { type PerformerHandles } from '@sequoia/plugin-performers';
import {
  type BindingType,
  createBinding,
  createObject,
  definePlugin,
  Refusal,
  type Show,
  z,
} from '@sequoia/sdk';

/** Where senders send unless they are told otherwise. The next port is the protocol's too, for its assistants. */
const USUAL_PORT = 39539;
const ASSISTANT_PORT = 39540;

const port = z.int().min(1024).max(65535).meta({ title: 'Port' });

const receiverModel = z.object({
  performer: z.string().nullable().default(null).meta({ title: 'Performer', format: 'object' }),
  port: port.default(USUAL_PORT),
  network: z.boolean().default(false).meta({
    title: 'From other machines',
    description: 'Anyone on the network can then move the performer',
  }),
});

export type Receiver = z.output<typeof receiverModel>;

export interface VmcHandles extends Pick<PerformerHandles, 'performer' | 'capture'> {
  receiver: BindingType<Receiver, object, undefined>;
}

export default definePlugin((builder): VmcHandles => {
  const { performer, capture } = builder.use(performers);
  const castOf = (show: Show): { value: string; label: string; named: true }[] =>
    show.objects.flatMap(({ id, type, name }) =>
      type === performer.id ? { value: id, label: name, named: true } : [],
    );
  const receiversOf = (show: Show): { id: string; name: string; data: Receiver }[] =>
    show.objects.flatMap(({ id, type, name, data }) =>
      type === receiver.id ? { id, name, data: data as Receiver } : [],
    );

  const receiver: VmcHandles['receiver'] = builder.registerBinding('receiver', {
    title: 'VMC receiver',
    model: receiverModel,
    restState: () => ({}),
    choices: (field, _, { show }) => (field === 'performer' ? castOf(show) : undefined),
    problem({ id, data }, world) {
      if (!castOf(world.show).some(({ value }) => value === data.performer))
        return world.t('Choose a performer for it');
      const others = receiversOf(world.show).filter((one) => one.id !== id);
      const onPort = others.find((one) => one.data.port === data.port);
      if (onPort) return world.t('{0} has the same port', onPort.name);
      const onPerformer = others.find((one) => one.data.performer === data.performer);
      return (
        onPerformer && world.t('{0} has the same performer; send both streams to one port', onPerformer.name)
      );
    },
  });

  function freePort(show: Show): number {
    const taken = new Set([ASSISTANT_PORT, ...receiversOf(show).map(({ data }) => data.port)]);
    let free = USUAL_PORT;
    while (taken.has(free)) free++;
    return free;
  }

  builder.registerCommand('vmc.receive', {
    kind: 'edit',
    title: 'Capture a performer live by VMC',
    args: z.strictObject({
      performer: z.string().meta({ title: 'Performer', description: 'Their name or their id' }),
      port: port.optional(),
    }),
    ask({ show }) {
      const choices = castOf(show);
      if (choices.length === 0) throw new Refusal('The show has no performer; add one first');
      return { performer: { value: choices[0]?.value, choices }, port: { value: freePort(show) } };
    },
    run(args, { world, show, song }) {
      const cast = castOf(world.show);
      const chosen =
        cast.find(({ value }) => value === args.performer) ??
        cast.find(({ label }) => label === args.performer);
      if (!chosen) throw new Refusal(`There is no performer "${args.performer}"`);
      const data = { performer: chosen.value, port: args.port ?? freePort(world.show) };
      for (const { name, data: other } of receiversOf(world.show)) {
        if (other.performer === data.performer) throw new Refusal(`${name} already captures ${chosen.label}`);
        if (other.port === data.port) throw new Refusal(`${name} already listens on port ${data.port}`);
      }
      const added = createObject(receiver, `${chosen.label} VMC`, data);
      show.objects.push(added);
      song.bindings.push(createBinding(added));
    },
  });

  return { receiver, performer, capture };
});
