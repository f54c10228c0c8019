import { type BindingType, type CustomBuilder, type EditContext, Refusal, z } from '@sequoia/sdk';
import { mapBones } from '../files/calibrating/bone-map';
import { type ModelFile, modelFile } from '../files/model-file';
import { BONE, HUMAN_BONES, type HumanBone } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import type { Performer, PerformerState } from '../model';
import { chainModel, MOST_CHAINS, tuningFields } from '../springs/model';
import { twinFinder } from './mirror';
import { lineOf, nodeNamed } from './outline';

interface Edited {
  /** To change in place. */
  draft: Performer;
  /** As it was. */
  data: Performer;
  file(): ModelFile;
}

const bone = z.enum(HUMAN_BONES);

function requireNode(file: ModelFile, name: string): number {
  const node = nodeNamed(file, name);
  if (node < 0) throw new Refusal(`The model has no node "${name}"`);
  return node;
}

/** A node is one bone's alone, so any other that was given it is left out. */
function withBone(
  file: ModelFile,
  bones: Performer['bones'],
  human: HumanBone,
  node: number,
): Performer['bones'] {
  const name = file.nodes[node]?.name ?? null;
  const next = { ...bones };
  for (const other of HUMAN_BONES) if (next[other] === name) next[other] = null;
  if (node === (file.humanBones[human] ?? -1)) delete next[human];
  else next[human] = name;
  return next;
}

function mirror(file: ModelFile, { bones }: Performer, from: 'left' | 'right'): Performer['bones'] {
  const nodes = mapBones(file, bones);
  const twinOf = twinFinder(file);
  const twins = HUMAN_BONES.filter((one) => one.startsWith(from)).flatMap((one) => {
    const node = of(nodes, BONE[one]);
    const twin = node < 0 ? -1 : twinOf(node);
    const other = one.replace(from, from === 'left' ? 'right' : 'left') as HumanBone;
    return twin >= 0 || bones[one] === null ? { other, twin } : [];
  });
  if (twins.length === 0) throw new Refusal('No bone on that side has a twin on the other');
  return twins.reduce((sum, { other, twin }) => withBone(file, sum, other, twin), bones);
}

/** The edits of a performer's bone corrections and springs. */
export function registerSkeletonEdits(
  builder: CustomBuilder,
  performer: BindingType<Performer, PerformerState, unknown>,
): void {
  const edited = (wanted: string, { world, show }: EditContext): Edited => {
    const all = world.objects(performer);
    const object = all.find(({ id }) => id === wanted) ?? all.find(({ name }) => name === wanted);
    const draft = object && show.objects.find(({ id }) => id === object.id);
    if (!object || !draft) throw new Refusal(`There is no performer "${wanted}"`);
    const { data, name } = object;
    return {
      draft: draft.data as Performer,
      data,
      file() {
        const file = data.file === null ? undefined : world.read(data.file, modelFile);
        if (!file) throw new Refusal(`${name} has no model that has been read`);
        return file;
      },
    };
  };
  const edit = <Shape extends z.ZodRawShape>(
    name: string,
    { title, args }: { title: string; args: Shape },
    run: (args: z.output<z.ZodObject<Shape>>, target: Edited) => void,
  ): void =>
    builder.registerCommand(`performer.${name}`, {
      kind: 'edit',
      title,
      args: z.strictObject({ ...args, object: z.string() }) as z.ZodType<
        z.output<z.ZodObject<Shape>> & { object: string }
      >,
      run: (given, context) => run(given, edited(given.object, context)),
    });

  edit(
    'mapBone',
    { title: 'Choose a human bone’s node', args: { bone, node: z.string().nullable() } },
    (args, { draft, data, file }) => {
      draft.bones = withBone(
        file(),
        data.bones,
        args.bone,
        args.node === null ? -1 : requireNode(file(), args.node),
      );
    },
  );
  edit(
    'resetBones',
    { title: 'Recognise bones automatically', args: { bone: bone.optional() } },
    (args, { draft, data, file }) => {
      draft.bones = args.bone
        ? withBone(file(), data.bones, args.bone, file().humanBones[args.bone] ?? -1)
        : {};
    },
  );
  edit(
    'mirrorBones',
    { title: 'Mirror bones to the other side', args: { from: z.enum(['left', 'right']) } },
    ({ from }, { draft, data, file }) => {
      draft.bones = mirror(file(), data, from);
    },
  );

  edit('swing', { title: 'Switch a performer’s springs', args: { on: z.boolean() } }, ({ on }, { draft }) => {
    draft.swings = on;
  });
  edit(
    'setChain',
    {
      title: 'Add or tune a spring chain',
      args: { root: z.string(), ...z.object(tuningFields).partial().shape },
    },
    (args, { draft, data, file }) => {
      const known = data.springs.find(({ root }) => root === args.root);
      if (known) {
        draft.springs = data.springs.map((one) =>
          one === known ? chainModel.parse({ ...one, ...args }) : one,
        );
        return;
      }
      const node = requireNode(file(), args.root);
      if (
        data.skeleton === 'humanoid' &&
        mapBones(file(), data.bones).some((one) => lineOf(file(), one).includes(node))
      )
        throw new Refusal(`${args.root} is a human bone or carries one, so it can’t swing`);
      if (data.springs.length >= MOST_CHAINS)
        throw new Refusal(`A performer may have at most ${MOST_CHAINS} spring chains`);
      draft.springs = [...data.springs, chainModel.parse(args)];
    },
  );
  edit(
    'removeChain',
    { title: 'Remove a spring chain', args: { root: z.string() } },
    (args, { draft, data }) => {
      if (!data.springs.some(({ root }) => root === args.root))
        throw new Refusal(`No spring chain begins at "${args.root}"`);
      draft.springs = data.springs.filter(({ root }) => root !== args.root);
    },
  );
  edit(
    'pinNode',
    { title: 'Pin or free a node of a spring chain', args: { node: z.string(), pinned: z.boolean() } },
    ({ node, pinned }, { draft, data, file }) => {
      const freed = data.springs.map((one) => ({
        ...one,
        pinned: one.pinned.filter((name) => name !== node),
      }));
      if (pinned) {
        const [chain] = lineOf(file(), requireNode(file(), node)).flatMap((above) =>
          freed.filter(({ root }) => root === of(file().nodes, above).name),
        );
        if (!chain) throw new Refusal(`${node} is in none of the performer’s spring chains`);
        chain.pinned.push(node);
      }
      draft.springs = freed;
    },
  );
}
