import type { BodyPart, World } from '@sequoia/sdk';
import { inSong } from '../cameras';
import type { RigTypes } from '../handles';
import { BANK_SIZE, currentBank, type PlacedShot, type Shot, slotKey } from '../model';
import { rigIn } from '../rig-lookup';
import { songTargets } from '../song-targets';
import { canRehearse, sourceName, sourceOf } from '../sources/source-of';
import { seenFor, substitutions } from '../stand-ins/stand-ins';
import { previewed } from '../switcher';
import { targetColor } from '../target-color';

export interface Slot {
  slot: number;
  shot: Pick<Shot, 'id' | 'name' | 'color' | 'lens'> | null;
  source?: { live: boolean; name: string };
  /** While it is out: the camera that is seen instead. */
  standIn?: string;
  tally?: 'program' | 'preview';
}

export interface Board {
  banks: { name: string; number: number; current: boolean; onAir: boolean }[];
  slots: Slot[];
  standIns: { bank: number; slot: number; out: string; by: string }[];
  /** Undefined unless a live camera has a rehearsal video. */
  rehearsing?: boolean;
  targets: { slot: number; name?: string; color: string; followed: boolean }[];
  part: BodyPart | null;
  dissolve: boolean;
  held: boolean;
  overriding: boolean;
}

export function readBoard(types: RigTypes, world: World): Board | null {
  const rig = rigIn(types, world);
  if (!rig) return null;
  const { data, live, state } = rig;
  const bank = currentBank(data, live);
  const aired = state.layers.map(({ shot }) => seenFor(rig, shot));
  const onAir = (shot: Shot | null): boolean => aired.some((id) => id === shot?.id);
  const preview = seenFor(rig, previewed(types, rig, world)?.placed.shot.id ?? '');
  const named = (one: PlacedShot): string =>
    `${slotKey(one.slot)} ${one.shot.name}${one.bank === bank + 1 ? '' : ` (${data.banks[one.bank - 1]?.name})`}`;
  const replaced = substitutions(rig);
  return {
    banks: data.banks.map(({ name, shots }, i) => ({
      name,
      number: i + 1,
      current: i === bank,
      onAir: shots.some(onAir),
    })),
    slots: Array.from({ length: BANK_SIZE }, (_, i): Slot => {
      const shot = data.banks[bank]?.shots[i] ?? null;
      if (!shot) return { slot: i + 1, shot };
      const { id, name, color, lens } = inSong(shot, world.song.id);
      const source = sourceOf(rig, shot, world.song.id);
      const by = replaced.find(({ out }) => out.shot === shot)?.by;
      return {
        slot: i + 1,
        shot: { id, name, color, lens: Math.round(lens) },
        source: source && { live: source.kind === 'capture', name: sourceName(source, world) },
        standIn: by && named(by),
        tally: onAir(shot) ? 'program' : id === preview ? 'preview' : undefined,
      };
    }),
    standIns: replaced.map(({ out, by }) => ({
      bank: out.bank,
      slot: out.slot,
      out: named(out),
      by: named(by),
    })),
    rehearsing: canRehearse(rig, world) ? live.rehearsing : undefined,
    targets: songTargets(data, world).map((id, i) => ({
      slot: i + 1,
      name: world.object(id)?.name,
      color: targetColor(id, world),
      followed: state.target.object === id,
    })),
    part: state.target.part,
    dissolve: live.dissolve,
    held: live.held,
    overriding: state.source === 'override' && !rig.take?.recording,
  };
}
