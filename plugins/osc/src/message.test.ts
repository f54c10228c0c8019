import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOf, parseMessage, spellMessage } from './message';

const typed = (text) => {
  const { address, args } = parseMessage(text);
  return [address, ...args.map(({ type, value }) => (value === undefined ? type : `${type}:${value}`))];
};

test.each([
  [' /cue/1.5/start ', ['/cue/1.5/start']],
  ['/mix 3 -3.0 .5 1e3', ['/mix', 'integer:3', 'float:-3', 'float:0.5', 'float:1000']],
  ['/say go "3" "two  words" ""', ['/say', 'string:go', 'string:3', 'string:two  words', 'string:']],
  ['/say “第一 幕” "a \\"b\\"" "C:\\show"', ['/say', 'string:第一 幕', 'string:a "b"', 'string:C:\\show']],
  ['/on true \\T false \\F "true"', ['/on', 'true', 'true', 'false', 'false', 'string:true']],
  ['/cue/{1,2}/stop 1', ['/cue/{1,2}/stop', 'integer:1']],
  ['/Page1/Fader201,i,100', ['/Page1/Fader201', 'integer:100']],
  ['/mix,fTi,1,2', ['/mix', 'float:1', 'true', 'integer:2']],
  ['/cmd,s,Go+ Sequence 1, now', ['/cmd', 'string:Go+ Sequence 1, now']],
])('reads %s', (text, expected) => {
  expect(typed(text)).toEqual(expected);
});

test.each([
  ['', 'no message yet'],
  ['cue/1/start', 'begins with /, and "cue/1/start"'],
  ['/cue/#1', 'no space or #'],
  ['/say "two words', 'needs a quote at its end'],
  ['/say "two"words', 'needs a quote at its end'],
  ['/n 2147483648', 'too large'],
  ['/n 1e39', 'too large'],
  ['/n,i,1.5', 'not a whole number'],
  ['/n,f,', 'not a number'],
  ['/n,x,1', '"x" is not one of the types'],
  ['/n,ii,1', 'need more values'],
  ['/n,i,1,2', 'more values than'],
  ['/say "a\0"', 'null character'],
])('refuses %j', (text, cause) => {
  expect(faultOf(() => parseMessage(text))).toContain(cause);
});

test('what the log says can be typed in again', () => {
  const argument = fc.oneof(
    fc.record({ type: fc.constant('integer'), value: fc.integer() }),
    fc.record({ type: fc.constant('float'), value: fc.integer({ min: -9999, max: 9999 }).map((n) => n / 8) }),
    fc.record({ type: fc.constant('string'), value: fc.string({ unit: fc.constantFrom(...'a1 ,"“”\\T') }) }),
    fc.record({ type: fc.constantFrom('true', 'false') }),
  );
  fc.assert(
    fc.property(fc.array(argument), (args) => {
      expect(parseMessage(spellMessage({ address: '/a', args }))).toEqual({ address: '/a', args });
    }),
    { seed: 9000 },
  );
});
