/** VRM 1.0's name for each of 0.x's preset expressions. */
export const OLD_PRESETS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    a: 'aa',
    i: 'ih',
    u: 'ou',
    e: 'ee',
    o: 'oh',
    blink: 'blink',
    blink_l: 'blinkLeft',
    blink_r: 'blinkRight',
    joy: 'happy',
    angry: 'angry',
    sorrow: 'sad',
    fun: 'relaxed',
    lookup: 'lookUp',
    lookdown: 'lookDown',
    lookleft: 'lookLeft',
    lookright: 'lookRight',
    neutral: 'neutral',
  }),
);
