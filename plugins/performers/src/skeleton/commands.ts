import { type BindingType, type Id, Refusal } from '@sequoia/sdk';
import type { ViewBuilder, ViewCommand, ViewContext } from '@sequoia/sdk/view';
import { Vector3 } from 'three';
import { BONE, FIRST_FINGER, HUMAN_BONES, type HumanBone, PARENTS } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import type { Performer, PerformerState } from '../model';
import { type Bench, type BenchSettings, ON_BENCH } from './bench';
import { LISTED_REQUIRED } from './bone-groups';
import { nodeNamed } from './outline';
import { chainAt, type Subject, subjectOf } from './subject';

export type PerformerType = BindingType<Performer, PerformerState, unknown>;

/** The camera's distance from a hand, and from anything else that it closes on. */
const CLOSE = { hand: 1, other: 2.4 };
const OVER_HAND = new Vector3(0, 1, 0.7);

const key = (name: string, args?: object, title?: string): NonNullable<ViewCommand['keys']>[number] => ({
  key: name,
  when: ON_BENCH,
  ...(args && { args, title }),
});

export const missingOf = ({ mapped }: Subject): HumanBone[] =>
  LISTED_REQUIRED.filter((bone) => of(mapped, BONE[bone]) < 0);

export function openBench(bench: Bench, object: Id, subject: Subject | undefined): void {
  bench.camera.showAll();
  const bone = subject && missingOf(subject)[0];
  const tab = subject?.data.skeleton === 'own' ? 'springs' : subject?.cause ? 'bones' : bench.state.tab;
  bench.update({ object, tab, bone, node: undefined, hovered: undefined, onStage: false });
}

function frame({ camera, state }: Bench, { file, mapped, points }: Subject): void {
  if (state.tab === 'springs') {
    const point = points[nodeNamed(file, state.node)];
    if (!point) throw new Refusal('Select a node first');
    camera.closeOn(point, CLOSE.other);
    return;
  }
  let bone = state.bone ? BONE[state.bone] : -1;
  const finger = bone >= FIRST_FINGER;
  while (bone >= 0 && of(mapped, bone) < 0) bone = of(PARENTS, bone);
  const point = points[mapped[bone] ?? -1];
  if (!point) throw new Refusal('Select a bone that has a node first');
  if (finger) camera.closeOn(point, CLOSE.hand, OVER_HAND);
  else camera.closeOn(point, CLOSE.other);
}

export function registerBenchCommands(builder: ViewBuilder, bench: Bench, performer: PerformerType): void {
  const command = <Args extends object>(
    name: string,
    info: Omit<ViewCommand, 'run'>,
    run: (args: Partial<Args>, subject: Subject, context: ViewContext) => unknown,
  ): void =>
    builder.registerCommand(`skeleton.${name}`, {
      ...info,
      run(args, context) {
        const object = context.world.object(bench.state.object ?? '')?.as(performer);
        const subject = object && subjectOf(object, context.world);
        if (!subject) throw new Refusal('Open a performer’s bones and springs first');
        return run(args, subject, context);
      },
    });
  const onTab = (tab: BenchSettings['tab']) => (): boolean =>
    bench.state.tab === tab && !bench.sectionsSelected;
  const chosenBone = (): HumanBone => {
    if (!bench.state.bone) throw new Refusal('Select a human bone first');
    return bench.state.bone;
  };
  const chosenNode = (): string => {
    if (bench.state.node === undefined) throw new Refusal('Select a node first');
    return bench.state.node;
  };

  builder.registerCommand('skeleton.open', {
    title: 'A performer’s bones and springs',
    keys: [{ key: 'Alt+Shift+S' }],
    run(_, { world, selection, select }) {
      if (bench.state.object) return bench.update({ object: undefined });
      const object = world.object(selection.objects[0] ?? '')?.as(performer);
      if (!object?.data.file) throw new Refusal('Select a performer who has a model first');
      select({ objects: [object.id] });
      openBench(bench, object.id, subjectOf(object, world));
    },
  });
  command<Pick<BenchSettings, 'tab'>>(
    'tab',
    {
      title: 'Work on bones or on springs',
      needs: ['tab'],
      keys: [
        key('H', { tab: 'bones' }, 'Correct human bones'),
        key('S', { tab: 'springs' }, 'Set up springs'),
      ],
    },
    ({ tab }) => bench.update({ tab: tab === 'springs' ? tab : 'bones', onStage: false }),
  );
  command('frame', { title: 'Close in on the selected bone', keys: [key('F')] }, (_, subject) => {
    frame(bench, subject);
    bench.update();
  });
  command('whole', { title: 'Show the whole model', keys: [key('W')] }, () => {
    bench.camera.showAll();
    bench.update();
  });
  command('onStage', { title: 'Watch the springs on the stage', keys: [key('T')] }, () =>
    bench.update({ onStage: !bench.state.onStage }),
  );

  command<{ node: string }>(
    'pick',
    { title: 'Pick a node of the model', needs: ['node'] },
    async ({ node }, subject, { run }) => {
      const { tab, bone } = bench.state;
      if (tab === 'springs') return bench.update({ node });
      if (!bone) {
        const holder = HUMAN_BONES.find((_, i) => subject.file.nodes[of(subject.mapped, i)]?.name === node);
        if (!holder) throw new Refusal('Select a human bone first');
        return bench.update({ bone: holder });
      }
      // At once, since the next click may come before the host's answer.
      const missing = missingOf(subject);
      bench.update({ bone: missing.includes(bone) ? missing.find((one) => one !== bone) : undefined });
      if (!(await run('performer.mapBone', { object: subject.id, bone, node }))) bench.update({ bone });
    },
  );
  command(
    'clear',
    { title: 'Leave the selected human bone out', keys: [key('Delete')], applies: onTab('bones') },
    (_, { id }, { run }) => run('performer.mapBone', { object: id, bone: chosenBone(), node: null }),
  );
  command(
    'automatic',
    { title: 'Recognise the selected bone automatically', keys: [key('A')], applies: onTab('bones') },
    (_, { id }, { run }) => run('performer.resetBones', { object: id, bone: chosenBone() }),
  );
  command(
    'allAutomatic',
    { title: 'Drop every correction of the bones', keys: [key('Shift+A')], applies: onTab('bones') },
    (_, { id }, { run }) => run('performer.resetBones', { object: id }),
  );
  command<{ from: string }>(
    'mirror',
    {
      title: 'Mirror bones to the other side',
      needs: ['from'],
      keys: [
        key('M', { from: 'left' }, 'Mirror the left bones to the right'),
        key('Shift+M', { from: 'right' }, 'Mirror the right bones to the left'),
      ],
      applies: onTab('bones'),
    },
    async ({ from }, { id }, { run }) => {
      if (await run('performer.mirrorBones', { object: id, from })) bench.update({ bone: undefined });
    },
  );

  command(
    'addChain',
    { title: 'Begin a spring chain at the selected node', keys: [key('N')], applies: onTab('springs') },
    (_, { id }, { run }) => run('performer.setChain', { object: id, root: chosenNode() }),
  );
  command(
    'removeChain',
    { title: 'Remove the selected spring chain', keys: [key('Shift+N')], applies: onTab('springs') },
    (_, subject, { run }) =>
      run('performer.removeChain', {
        object: subject.id,
        root: chainAt(subject, chosenNode())?.root ?? chosenNode(),
      }),
  );
  command(
    'pin',
    { title: 'Pin or free the selected node', keys: [key('P')], applies: onTab('springs') },
    (_, subject, { run }) => {
      const node = chosenNode();
      const pinned = !subject.data.springs.some((chain) => chain.pinned.includes(node));
      return run('performer.pinNode', { object: subject.id, node, pinned });
    },
  );
}
