/**
 * What models call the blend shapes of VRM's expressions, in the form that `plain` gives. Each entry lists
 * alternatives, best first, and `+` joins shapes that go together. They are VRoid's, VRChat's, Oculus's, Character
 * Creator's, MMD's, plain words and, as they are the roughest fit, ARKit's last.
 */
const ALIASES: Readonly<Record<string, string>> = {
  aa: 'fclmtha mtha vrcvaa vaa visemeaa vopen あ aa a ah moutha mouthopen jawopen',
  ih: 'fclmthi mthi vrcvih vih visemei visemeih い ih i mouthi mouthstretchleft+mouthstretchright',
  ou: 'fclmthu mthu vrcvou vou visemeu visemeou vtighto う ou u uu mouthu mouthpucker',
  ee: 'fclmthe mthe vrcvee vrcve vee ve visemee vwide え ee e mouthe mouthlowerdownleft+mouthlowerdownright',
  oh: 'fclmtho mtho vrcvoh voh visemeo visemeoh お oh o moutho mouthfunnel',
  blinkLeft: 'fcleyeclosel eyeclosel vrcblinkleft ウィンク2 ウィンク blinkleft blinkl eyeblinkl eyeblinkleft',
  blinkRight:
    'fcleyecloser eyecloser vrcblinkright ウィンク2右 ウィンク右 blinkright blinkr eyeblinkr eyeblinkright',
  blink: `fcleyeclose eyeclose vrcblink まばたき blink eyeblink eyesclosed vrcblinkleft+vrcblinkright
    blinkleft+blinkright blinkl+blinkr eyeblinkl+eyeblinkr eyeblinkleft+eyeblinkright`,
  happy: 'fclalljoy alljoy 笑い happy joy smile mouthsmile mouthsmileleft+mouthsmileright',
  angry: 'fclallangry allangry 怒り angry browdownleft+browdownright',
  sad: 'fclallsorrow allsorrow 困る sad sorrow browinnerup+mouthfrownleft+mouthfrownright',
  relaxed: 'fclallfun allfun なごみ relaxed fun',
  surprised: 'fclallsurprised allsurprised びっくり surprised eyewideleft+eyewideright+browinnerup',
  lookUp: 'lookup eyeslookup eyelookupleft+eyelookupright',
  lookDown: 'lookdown eyeslookdown eyelookdownleft+eyelookdownright',
  lookLeft: 'lookleft eyelookoutleft+eyelookinright',
  lookRight: 'lookright eyelookinleft+eyelookoutright',
};

/** Without case or punctuation, or what exporters put in front: `body:blendShape1.vrc_v_aa` is `vrcvaa`. */
export const plain = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^.*_(?=fcl_)|^.*[.:]/, '')
    .replace(/[\s_-]/g, '');

/** For each of VRM's expressions that some of these blend shapes make, their names. */
export function aliasesAmong(shapes: readonly string[]): Map<string, string[]> {
  const plainNames = shapes.map(plain);
  const named = (alias: string): string[] => shapes.filter((_, i) => plainNames[i] === alias);
  return new Map(
    Object.entries(ALIASES).flatMap(([expression, alternatives]) => {
      const parts = alternatives
        .split(/\s+/)
        .map((alternative) => alternative.split('+').map(named))
        .find((found) => found.every((names) => names.length > 0));
      return parts ? [[expression, parts.flat()]] : [];
    }),
  );
}
