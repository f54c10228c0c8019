import { type CustomBuilder, type EditContext, newId, Refusal, z } from '@sequoia/sdk';
import { sourcesOf } from './cameras';
import type { RigTypes, RigView } from './handles';
import { designModel, type Rig, shotModel } from './model';
import { bankArg, bankIn, bankNumber, requireRig, slotArg } from './rig-lookup';
import { type ShotUse, usesOf } from './shot-uses';

type Bank = Rig['banks'][number];

const nameArg = z.string().trim().min(1, 'It needs a name').meta({ title: 'Name' });

const nextBankName = ({ banks }: Rig): string => `Bank ${banks.length + 1}`;
const songNames = (uses: readonly ShotUse[]): string => uses.map(({ song }) => song.name).join(', ');

export function draftRig(types: RigTypes, { world, show }: EditContext): { rig: RigView; data: Rig } {
  const rig = requireRig(types, world);
  const object = show.objects.find(({ id }) => id === rig.id);
  if (!object) throw new Refusal(`${rig.name} is bound to no object, so it has nowhere to keep shots`);
  return { rig, data: object.data as Rig };
}

/** A bank of a draft. One past the last is added. */
export function draftBank(data: Rig, number: number): Bank {
  if (number === data.banks.length + 1) data.banks.push({ name: nextBankName(data), shots: [] });
  return bankIn(data, number);
}

/** Edits to the rig's banks of shots. */
export function registerBankCommands(builder: CustomBuilder, types: RigTypes): void {
  builder.registerCommand('camera.storeShot', {
    kind: 'edit',
    title: 'Store a shot',
    args: z.strictObject({
      slot: slotArg,
      bank: bankArg.describe('From 1; by default the current bank. One past the last adds a bank'),
      name: nameArg,
      color: shotModel.shape.color,
      design: designModel,
      scope: z
        .enum(['here', 'everywhere'])
        .optional()
        .describe('Needed if other songs use the shot in the slot'),
    }),
    run({ slot, name, color, design, scope, ...args }, context) {
      const { rig, data } = draftRig(types, context);
      const { shots } = draftBank(data, bankNumber(rig, args.bank));
      const old = shots[slot - 1];
      const { show, song } = context.world;
      if (old && scope === 'here') {
        Object.assign(old, { name, color, songs: { ...old.songs, [song.id]: design } });
        return;
      }
      const others = old ? usesOf(types, show, rig.id, old.id).filter((use) => use.song.id !== song.id) : [];
      if (others.length > 0 && !scope) {
        throw new Refusal(
          `${old?.name} is also used in ${songNames(others)}; store it "here" or "everywhere"`,
        );
      }
      while (shots.length < slot) shots.push(null);
      // Under the old id, so that the cuts to this slot show the new shot.
      shots[slot - 1] = { id: old?.id ?? newId(), name, color, ...design, ...(old && sourcesOf(old)) };
    },
  });

  builder.registerCommand('camera.clearSlot', {
    kind: 'edit',
    title: 'Clear a slot',
    args: z.strictObject({ slot: slotArg.meta({ title: 'Slot' }), bank: bankArg }),
    ask: () => ({ slot: {} }),
    run({ slot, bank }, context) {
      const { rig, data } = draftRig(types, context);
      const { shots } = bankIn(data, bankNumber(rig, bank));
      const shot = shots[slot - 1];
      if (!shot) throw new Refusal(`Slot ${slot} is already empty`);
      const uses = usesOf(types, context.world.show, rig.id, shot.id);
      if (uses.length > 0) {
        throw new Refusal(
          `Takes of ${songNames(uses)} cut to ${shot.name}; swap those cuts to another camera first`,
        );
      }
      shots[slot - 1] = null;
      if (data.safeShot === shot.id) data.safeShot = null;
    },
  });

  builder.registerCommand('camera.addBank', {
    kind: 'edit',
    title: 'Add a bank of shots',
    args: z.strictObject({ name: nameArg.optional() }),
    keys: [{ key: 'Shift+B', when: 'flying' }],
    ask: (world) => ({ name: { value: nextBankName(requireRig(types, world).data) } }),
    run({ name }, context) {
      const { data } = draftRig(types, context);
      data.banks.push({ name: name ?? nextBankName(data), shots: [] });
    },
  });

  builder.registerCommand('camera.renameBank', {
    kind: 'edit',
    title: 'Rename the bank of shots',
    args: z.strictObject({ name: nameArg, bank: bankArg }),
    keys: [{ key: 'Shift+F2', when: 'flying' }],
    ask(world, given) {
      const rig = requireRig(types, world);
      return { name: { value: rig.data.banks[bankNumber(rig, given.bank) - 1]?.name } };
    },
    run({ name, bank }, context) {
      const { rig, data } = draftRig(types, context);
      bankIn(data, bankNumber(rig, bank)).name = name;
    },
  });
}
