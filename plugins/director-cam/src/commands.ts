import { BODY_PARTS, type CustomBuilder, type LiveContext, Refusal, z } from '@sequoia/sdk';
import type { Camera } from './cameras';
import type { RigTypes, RigView } from './handles';
import type { RigInputs } from './inputs';
import { currentBank, type Live, plainCut, safeShot, slotKey } from './model';
import { requireRig, SLOTS, shotIn, slotArg } from './rig-lookup';
import { songTargets } from './song-targets';
import { previewed, targetAt } from './switcher';

const toggle = z.strictObject({ on: z.boolean().optional() });
const PARTS = [null, ...BODY_PARTS];

interface RigCommand<Args> {
  title: string;
  args?: z.ZodType<Args>;
  keys?: { key: string; when?: string; args?: Partial<NoInfer<Args>>; title?: string }[];
  run(args: Args, rig: RigView, context: LiveContext): void;
}

export function registerCommands(builder: CustomBuilder, types: RigTypes, inputs: RigInputs): void {
  const live = <Args = object>(name: string, { run, ...command }: RigCommand<Args>): void =>
    builder.registerCommand<Args>(`camera.${name}`, {
      ...command,
      kind: 'live',
      run: (args, context) => run(args, requireRig(types, context.world), context),
    });
  const set = (rig: RigView, { input }: LiveContext, change: Partial<Live>): void =>
    input(inputs.set, rig.id, change);
  const cutTo = (
    rig: RigView,
    { world, input }: LiveContext,
    placed: Camera,
    dissolve = rig.live.dissolve,
    cut = plainCut(placed.shot.id),
  ): void => {
    const how = dissolve ? 'dissolve' : 'cut';
    world.trace(
      `Program requested: ${how} to ${placed.shot.name} (bank ${placed.bank}, slot ${placed.slot})`,
    );
    input(inputs.cut, rig.id, { cut, dissolve });
  };

  live('cut', {
    title: 'Cut to a shot',
    args: z.strictObject({ slot: slotArg, dissolve: z.boolean().optional() }),
    keys: SLOTS.map((number) => ({ key: slotKey(number), args: { slot: number } })),
    run: (args, rig, context) => cutTo(rig, context, shotIn(rig, args.slot), args.dissolve),
  });
  live('preview', {
    title: 'Put a shot on preview',
    args: z.strictObject({ slot: slotArg }),
    keys: SLOTS.map((number) => ({ key: `Shift+${slotKey(number)}`, args: { slot: number } })),
    run: (args, rig, context) => set(rig, context, { preview: shotIn(rig, args.slot).shot.id }),
  });
  live('take', {
    title: 'Take preview to program',
    keys: [{ key: 'Enter' }],
    run(_, rig, context) {
      const found = previewed(types, rig, context.world);
      if (!found) throw new Refusal('There is no shot on preview');
      const { placed, next } = found;
      // The take's next shot goes on as preview has it: with that cut's lens and move, and on its target.
      const target = next && targetAt(types, rig, next.start);
      const { object, part } = rig.state.target;
      cutTo(rig, context, placed, undefined, next?.data);
      if (target && (target.object !== object || target.part !== part))
        context.input(inputs.follow, rig.id, target);
      // As on a vision mixer, the two change places.
      set(rig, context, { preview: rig.state.layers.at(-1)?.shot ?? null });
    },
  });
  live('safe', {
    title: 'Cut to the safe shot',
    args: z.strictObject({ hold: z.boolean().optional().describe('Stays on it until the take is rejoined') }),
    // On the night it is pressed because something has gone wrong, and the take's next cut may be a moment away.
    keys: [{ key: '`' }, { key: '`', when: 'show', args: { hold: true } }],
    run({ hold }, rig, context) {
      const safe = safeShot(rig.data);
      if (!safe) throw new Refusal('The rig has no shots');
      if (hold && !rig.take?.recording) context.input(inputs.hold, rig.id, true);
      cutTo(rig, context, safe, false);
    },
  });
  live('dissolve', {
    title: 'Switch between cut and dissolve',
    args: toggle,
    keys: [{ key: 'D' }],
    run: ({ on }, rig, context) => set(rig, context, { dissolve: on ?? !rig.live.dissolve }),
  });

  live('target', {
    title: 'Follow a performer',
    args: z.strictObject({ slot: z.int().min(1).describe("From 1, in the order of the rig's targets") }),
    keys: [...'ZXCVB'].map((key, i) => ({ key, args: { slot: i + 1 } })),
    run(args, rig, { input, world }) {
      const targets = songTargets(rig.data, world);
      const object = targets[args.slot - 1];
      if (!object) throw new Refusal(`The rig has ${targets.length} targets, and so no target ${args.slot}`);
      input(inputs.follow, rig.id, { ...rig.state.target, object });
    },
  });
  live('group', {
    title: 'Follow the whole group',
    keys: [{ key: 'G' }],
    run: (_, rig, { input }) => input(inputs.follow, rig.id, { ...rig.state.target, object: null }),
  });
  live('part', {
    title: 'Aim at another part of the body',
    args: z.strictObject({
      part: z
        .enum(BODY_PARTS)
        .nullable()
        .optional()
        .describe('Null leaves it to the shot; by default the next one'),
    }),
    keys: [{ key: 'N' }],
    run({ part }, { id, state: { target } }, { input }) {
      const next = PARTS[(PARTS.indexOf(target.part) + 1) % PARTS.length] ?? null;
      input(inputs.follow, id, { ...target, part: part === undefined ? next : part });
    },
  });

  live('bank', {
    title: 'Choose a bank of shots',
    args: z.strictObject({ bank: z.int().min(1) }),
    run({ bank }, rig, context) {
      if (bank > rig.data.banks.length)
        throw new Refusal(`There is no bank ${bank}; the rig has ${rig.data.banks.length}`);
      set(rig, context, { bank: bank - 1 });
    },
  });
  for (const [name, title, key, by] of [
    ['previousBank', 'Previous bank of shots', '[', -1],
    ['nextBank', 'Next bank of shots', ']', 1],
  ] as const) {
    live(name, {
      title,
      keys: [{ key }],
      run(_, rig, context) {
        const count = Math.max(1, rig.data.banks.length);
        set(rig, context, { bank: (currentBank(rig.data, rig.live) + by + count) % count });
      },
    });
  }

  live('hold', {
    title: 'Hold this shot, or let go',
    args: toggle,
    keys: [{ key: 'H' }],
    run({ on }, rig, { input }) {
      if (rig.take?.recording) throw new Refusal('While you record, every shot holds until your next cut');
      input(inputs.hold, rig.id, on ?? !rig.live.held);
    },
  });
  live('rejoin', {
    title: 'Rejoin the take',
    keys: [{ key: 'Escape' }],
    run: (_, rig, context) =>
      set(rig, context, { held: false, shot: null, target: null, preview: null, flight: null }),
  });
}
