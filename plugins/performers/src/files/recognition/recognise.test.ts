import { describe, expect, it } from 'vitest';
import { JOINTS } from '../humanoid.fixture';
import type { FileNode } from '../model-file';
import { recogniseBones } from './recognise';

/**
 * Each line is a chain, parted by `>`, that hangs from its first name. `name=bone` is what a node is to be taken for.
 * A line with `%` is there for both sides.
 */
function check(sides: [string, string], ...lines: string[]): void {
  const nodes: FileNode[] = [];
  const expected: Record<string, string> = {};
  for (const line of lines)
    for (const [i, side] of line.includes('%') ? ['left', 'right'].entries() : [[0, ''] as const]) {
      let parent = -1;
      for (const step of line.split('>')) {
        const [written, bone] = step.trim().split('=');
        const name = written.replace('%', sides[i]);
        if (!nodes.some((node) => node.name === name))
          nodes.push({
            name,
            parent,
            position: [0, 0, 0],
            rotation: [0, 0, 0, 1],
            scale: [1, 1, 1],
            joint: true,
          });
        parent = nodes.findIndex((node) => node.name === name);
        if (bone) expected[/^[A-Z]/.test(bone) ? side + bone : bone] = name;
      }
    }
  expect(namesOf(nodes)).toEqual(expected);
}

const namesOf = (nodes: FileNode[]): Record<string, string> =>
  Object.fromEntries(Object.entries(recogniseBones(nodes)).map(([bone, node]) => [bone, nodes[node].name]));

describe('naming schemes', () => {
  it.each(['mixamorig:', 'mixamorig', 'mixamorig12_', 'Character1_', ''])(
    'Mixamo and MotionBuilder, after "%s"',
    (prefix) =>
      check(
        ['Left', 'Right'],
        ...[
          '#Hips=hips > #Spine=spine > #Spine1=chest > #Spine2=upperChest > #Neck=neck > #Head=head > #HeadTop_End',
          '#Head > #%Eye=Eye',
          '#Spine2 > #%Shoulder=Shoulder > #%Arm=UpperArm > #%ArmRoll > #%ForeArm=LowerArm > #%ForeArmRoll > #%Hand=Hand',
          '#%Hand > #%HandThumb1=ThumbMetacarpal > #%HandThumb2=ThumbProximal > #%HandThumb3=ThumbDistal > #%HandThumb4',
          '#%Hand > #%InHandPinky > #%HandPinky1=LittleProximal > #%HandPinky2=LittleIntermediate > #%HandPinky3=LittleDistal',
          '#Hips > #%UpLeg=UpperLeg > #%Leg=LowerLeg > #%Foot=Foot > #%ToeBase=Toes > #%Toe_End',
        ].map((line) => line.replaceAll('#', prefix)),
      ),
  );

  it('Unreal', () =>
    check(
      ['l', 'r'],
      'root > ik_foot_root > ik_foot_%',
      'root > ik_hand_root > ik_hand_gun > ik_hand_%',
      'root > pelvis=hips > spine_01=spine > spine_02 > spine_03=chest > spine_04 > spine_05=upperChest > neck_01=neck > neck_02 > head=head',
      'spine_05 > clavicle_%=Shoulder > upperarm_%=UpperArm > upperarm_twist_01_%',
      'upperarm_% > lowerarm_%=LowerArm > wrist_inner_%',
      'lowerarm_% > hand_%=Hand > index_metacarpal_% > index_01_%=IndexProximal > index_02_%=IndexIntermediate > index_03_%=IndexDistal',
      'pelvis > thigh_%=UpperLeg > calf_%=LowerLeg > calf_twist_01_%',
      'calf_% > foot_%=Foot > ankle_fwd_%',
      'foot_% > ball_%=Toes',
    ));

  it('Unity', () =>
    check(
      ['Left', 'Right'],
      'Hips=hips > Spine=spine > Chest=chest > UpperChest=upperChest > Neck=neck > Head=head > Jaw=jaw',
      'UpperChest > %Shoulder=Shoulder > %UpperArm=UpperArm > %LowerArm=LowerArm > %Hand=Hand',
      '%Hand > %RingProximal=RingProximal > %RingIntermediate=RingIntermediate > %RingDistal=RingDistal',
      'Hips > %UpperLeg=UpperLeg > %LowerLeg=LowerLeg > %Foot=Foot > %Toes=Toes',
    ));

  it('VRoid', () =>
    check(
      ['L', 'R'],
      'Root > J_Bip_C_Hips=hips > J_Bip_C_Spine=spine > J_Bip_C_Chest=chest > J_Bip_C_Neck=neck > J_Bip_C_Head=head > J_Adj_%_FaceEye=Eye',
      'J_Bip_C_Chest > J_Sec_%_Bust1 > J_Sec_%_Bust2',
      'J_Bip_C_Chest > J_Bip_%_Shoulder=Shoulder > J_Bip_%_UpperArm=UpperArm > J_Bip_%_LowerArm=LowerArm > J_Bip_%_Hand=Hand',
      'J_Bip_C_Hips > J_Bip_%_UpperLeg=UpperLeg > J_Bip_%_LowerLeg=LowerLeg > J_Bip_%_Foot=Foot > J_Bip_%_ToeBase=Toes',
    ));

  it.each(['', 'DEF-'])('Rigify, after "%s"', (prefix) =>
    check(
      ['L', 'R'],
      ...[
        '#spine=hips > #spine.001=spine > #spine.002=chest > #spine.003=upperChest > #spine.004=neck > #spine.005 > #spine.006=head',
        '#spine > #pelvis.%',
        '#spine.003 > #breast.%',
        '#spine.003 > #shoulder.%=Shoulder > #upper_arm.%=UpperArm > #upper_arm.%.001 > #forearm.%=LowerArm > #forearm.%.001 > #hand.%=Hand',
        '#hand.% > #palm.01.% > #f_index.01.%=IndexProximal > #f_index.02.%=IndexIntermediate > #f_index.03.%=IndexDistal',
        '#spine > #thigh.%=UpperLeg > #thigh.%.001 > #shin.%=LowerLeg > #shin.%.001 > #foot.%=Foot > heel.02.%',
        '#foot.% > #toe.%=Toes',
      ].map((line) => line.replaceAll('#', prefix)),
    ),
  );

  it('3ds Max Biped', () =>
    check(
      ['L', 'R'],
      'Bip01 > Bip01 Footsteps',
      'Bip01 > Bip01 Pelvis=hips > Bip01 Spine > Bip01 Spine1=spine > Bip01 Spine2=chest > Bip01 Neck=neck > Bip01 Head=head > Bip01 HeadNub',
      'Bip01 Neck > Bip01 % Clavicle=Shoulder > Bip01 % UpperArm=UpperArm > Bip01 % Forearm=LowerArm > Bip01 % Hand=Hand',
      'Bip01 % Hand > Bip01 % Finger0=ThumbMetacarpal > Bip01 % Finger01=ThumbProximal > Bip01 % Finger02=ThumbDistal > Bip01 % Finger0Nub',
      'Bip01 % Hand > Bip01 % Finger1=IndexProximal > Bip01 % Finger11=IndexIntermediate',
      'Bip01 Spine > Bip01 % Thigh=UpperLeg > Bip01 % Calf=LowerLeg > Bip01 % Foot=Foot > Bip01 % Toe0=Toes',
    ));

  it('CMU’s own', () =>
    check(
      ['l', 'r'],
      'root=hips > lowerback=spine > upperback=chest > thorax=upperChest > lowerneck=neck > upperneck > head=head',
      'thorax > %clavicle=Shoulder > %humerus=UpperArm > %radius=LowerArm > %wrist=Hand > %hand > %fingers',
      'root > %hipjoint > %femur=UpperLeg > %tibia=LowerLeg > %foot=Foot > %toes=Toes',
    ));

  it('Daz and Poser', () =>
    check(
      ['l', 'r'],
      'hip=hips > abdomenLower=spine > abdomenUpper > chestLower=chest > chestUpper=upperChest > neckLower=neck > neckUpper > head=head > %Eye=Eye',
      'head > upperJaw',
      'head > lowerJaw=jaw',
      'chestUpper > %Collar=Shoulder > %ShldrBend=UpperArm > %ShldrTwist > %ForearmBend=LowerArm > %ForearmTwist > %Hand=Hand',
      '%Hand > %Carpal2 > %Mid1=MiddleProximal > %Mid2=MiddleIntermediate > %Mid3=MiddleDistal',
      'hip > pelvis > %ThighBend=UpperLeg > %ThighTwist > %Shin=LowerLeg > %Foot=Foot > %Metatarsals > %Toe=Toes > %SmallToe1',
    ));

  it('Character Creator', () =>
    check(
      ['L', 'R'],
      ...[
        '#BoneRoot > #Hip=hips > #Waist=spine > #Spine01=chest > #Spine02=upperChest > #NeckTwist01=neck > #NeckTwist02 > #Head=head > #FacialBone > #%_Eye=Eye',
        '#Spine02 > #%_Clavicle=Shoulder > #%_Upperarm=UpperArm > #%_Forearm=LowerArm > #%_ElbowShareBone',
        '#%_Forearm > #%_Hand=Hand',
        '#Hip > #Pelvis > #%_Thigh=UpperLeg > #%_Calf=LowerLeg > #%_Foot=Foot > #%_ToeBaseShareBone',
        '#%_Foot > #%_ToeBase=Toes > #%_PinkyToe1',
      ].map((line) => line.replaceAll('#', 'CC_Base_')),
    ));

  it('Rokoko', () =>
    check(
      ['Left', 'Right'],
      'Root > Hips=hips > Spine1=spine > Spine2 > Spine3=chest > Spine4=upperChest > Neck=neck > Head=head',
      'Spine4 > %Shoulder=Shoulder > %Arm=UpperArm > %ForeArm=LowerArm > %Hand=Hand',
      '%Hand > %Finger1Metacarpal=ThumbMetacarpal > %Finger1Proximal=ThumbProximal > %Finger1Distal=ThumbDistal > %Finger1Tip',
      '%Hand > %Finger5Metacarpal > %Finger5Proximal=LittleProximal > %Finger5Medial=LittleIntermediate > %Finger5Distal=LittleDistal',
      'Hips > %Thigh=UpperLeg > %Shin=LowerLeg > %Foot=Foot > %Toe=Toes > %ToeTip',
    ));

  it('Xsens', () =>
    check(
      ['Left', 'Right'],
      'Hips=hips > Chest=spine > Chest2 > Chest3=chest > Chest4=upperChest > Neck=neck > Head=head',
      'Chest4 > %Collar=Shoulder > %Shoulder=UpperArm > %Elbow=LowerArm > %Wrist=Hand',
      '%Wrist > %SecondMC > %SecondPP=IndexProximal > %SecondMP=IndexIntermediate > %SecondDP=IndexDistal',
      'Hips > %Hip=UpperLeg > %Knee=LowerLeg > %Ankle=Foot > %Toe=Toes',
    ));

  it('MMD', () =>
    check(
      ['左', '右'],
      '全ての親 > %足ＩＫ > %つま先ＩＫ',
      '全ての親 > センター > 腰=hips > 上半身=spine > 上半身2=chest > 首=neck > 頭=head > %目=Eye',
      '上半身2 > %肩P > %肩=Shoulder > %肩C > %腕=UpperArm > %腕捩 > %ひじ=LowerArm > %手捩 > %手首=Hand',
      '%手首 > %人指１=IndexProximal > %人指２=IndexIntermediate > %人指３=IndexDistal > %人指先',
      '腰 > 下半身 > 腰キャンセル% > %足 > %ひざ > %足首 > %つま先',
      '腰キャンセル% > %足D=UpperLeg > %ひざD=LowerLeg > %足首D=Foot > %足先EX=Toes',
    ));

  it('keeps what it can of a skeleton that lacks a hand', () =>
    check(
      ['Left', 'Right'],
      'Hips=hips > Spine=spine > Head=head',
      'Spine > %Arm=UpperArm > %ForeArm=LowerArm',
      'LeftForeArm > LeftHand=leftHand',
      'Hips > %UpLeg=UpperLeg > %Leg=LowerLeg > %Foot=Foot',
    ));
});

describe('shapes', () => {
  const skeleton = (
    place: (at: number[], name: string) => number[],
    rename: (name: string, i: number) => string,
  ): FileNode[] =>
    JOINTS.map(([name, above, at], i) => {
      const parent = JOINTS.findIndex(([other]) => other === above);
      const from = above ? place(JOINTS[parent][2], above) : [0, 0, 0];
      const [x, y, z] = place(at, name).map((part, axis) => part - from[axis]);
      return {
        name: rename(name, i),
        parent,
        position: [x, y, z],
        rotation: [0, 0, 0, 1],
        scale: [1, 1, 1],
        joint: true,
      };
    });
  const named = recogniseBones(
    skeleton(
      (at) => at,
      (name) => name,
    ),
  );

  it.each([
    ['Y up', (at: number[]) => at],
    ['facing back', ([x, y, z]: number[]) => [-x, y, -z]],
    ['Z up', ([x, y, z]: number[]) => [x, -z, y]],
  ])('finds all of a skeleton with no names: %s', (_, place) => {
    expect(Object.keys(named)).toHaveLength(22);
    expect(recogniseBones(skeleton(place, (_, i) => `Bone.${i}`))).toEqual(named);
  });

  it('takes no animal for a person, whatever its bones are called', () => {
    const onAllFours = ([x, y, z]: number[], name: string): number[] =>
      /Arm|Hand/.test(name)
        ? [Math.sign(x) * 0.17, 1.2 - 1.6 * Math.abs(x), 0.45]
        : y > 0.95
          ? [x, 0.95, y - 0.95]
          : [x, y, z];
    expect(recogniseBones(skeleton(onAllFours, (name) => name))).toEqual({});
  });
});
