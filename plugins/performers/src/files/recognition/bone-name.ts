export type Side = 'left' | 'right';

/** What a name may mean. The first that fits is taken, as `LeftHandThumb1` is no hand. */
const PARTS = {
  thumb: /\bthumb|親指/,
  index: /\b(?:index|pointer|fore ?finger|second)|人差?し?指/,
  middle: /\b(?:middle|mid|third)\b|中指/,
  ring: /\b(?:ring|fourth)\b|薬指/,
  little: /\b(?:little|pinky|pinkie|small|fifth)\b|小指/,
  finger: /\bfingers?\b/,
  toes: /\b(?:toes?|toebase|ball|fore foot)\b|つま先|足先/,
  foot: /\b(?:foot|ankle)\b|足首/,
  hand: /\b(?:hand|wrist)\b|手首/,
  lowerArm: /\b(?:(?:fore|lower|low|lo) ?arm|arm lower|elbow|radius)\b|ひじ|肘/,
  upperArm: /\b(?:(?:upper|up) ?arm|arm|humerus)\b|腕/,
  collar: /\b(?:clavicle|collar|collarbone)\b/,
  /** The collar bone in some schemes, and the upper arm in others. */
  shoulder: /\b(?:shoulder|shldr)\b|肩/,
  lowerLeg: /\b(?:(?:lower|low|lo) ?leg|leg lower|shin|calf|knee|tibia)\b|ひざ|膝/,
  upperLeg: /\b(?:(?:upper|up) ?leg|leg upper|thigh|femur)\b|足/,
  /** The shin in some schemes, and the thigh in others. */
  leg: /\bleg\b/,
  hips: /\b(?:hips?|pelvis)\b|下半身|腰/,
  eye: /\beye(?:ball)?\b(?! (?:lid|brow|lash))|^目$/,
  jaw: /\b(?<!upper )jaw\b|あご|顎/,
  neck: /\bneck\b|首/,
  head: /\bhead\b|頭/,
  spine: /\b(?:spine|chest|torso|abdomen|waist|back|lowerback|upperback|thorax|ribs)\b|上半身/,
} as const;

export type Part = keyof typeof PARTS;

export interface BoneName {
  side: Side | undefined;
  part: Part | undefined;
  /** It twists, steers or ends a limb, and is no joint of one. */
  helper: boolean;
  /** In lower case, with a space between each two, and without the side. */
  words: string;
}

const HELPER =
  /\b(?:twist|roll|ik|pole|target|end|nub|tip|top|helper|ctrl|mch|tweak|share|socket|dummy|shadow|sec|corrective|effector|heel|attach)\b|捩|キャンセル|ダミー|(?<!つま|足)先|^肩 [pc]$/;

/** Sides that are run together with the part, as in `lhand` and `LEFTFOOT`. */
const JOINED =
  /\b(left|right|[lr])(?=(?:hand|wrist|radius|humerus|clavicle|collar|shoulder|shldr|elbow|(?:fore|up|upper|low|lower)?(?:arm|leg)|hip|hipjoint|femur|thigh|tibia|shin|knee|ankle|foot|toes?|toebase|eye)\b)/;

export function parseBoneName(name: string): BoneName {
  const words = name
    .slice(-200)
    .normalize('NFKC')
    .replace(/^.*[:|]/, '')
    .replace(/^mixamorig\d*/i, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/([A-Z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\d+|[a-z]+|[左右]/g, ' $& ')
    .replace(JOINED, '$1 ')
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);
  const sideOf = (word: string): Side | undefined =>
    /^(?:l|left|lf|左)$/.test(word) ? 'left' : /^(?:r|right|rt|右)$/.test(word) ? 'right' : undefined;
  const rest = words.filter((word) => !sideOf(word)).join(' ');
  const part = (Object.keys(PARTS) as Part[]).find((key) => PARTS[key].test(rest));
  return {
    side: words.map(sideOf).findLast(Boolean),
    part,
    // Character Creator's only neck bones are called twists.
    helper: HELPER.test(part === 'neck' ? rest.replace('twist', '') : rest),
    words: rest,
  };
}
