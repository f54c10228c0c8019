import { describe, expect, it } from 'vitest';
import { keyLabel, keyNames } from './key-names';
import { namesOfEvent } from './key-press';

const names = (key, code, held = '', mac = false) =>
  keyNames(
    {
      key,
      code,
      ctrlKey: held.includes('ctrl'),
      metaKey: held.includes('meta'),
      altKey: held.includes('alt'),
      shiftKey: held.includes('shift'),
      altGraph: held.includes('graph'),
      numLock: held.includes('num'),
    },
    mac,
  );

describe('a key press', () => {
  it('is a digit by its place, on any layout and on the numpad', () => {
    expect(names('3', 'Digit3')[0]).toBe('3');
    expect(names('"', 'Digit3')[0]).toBe('3');
    expect(names('é', 'Digit2')[0]).toBe('2');
    expect(names('#', 'Digit3', 'shift')[0]).toBe('Shift+3');
    expect(names('3', 'Digit3', 'shift')[0]).toBe('Shift+3');
    expect(names('3', 'Numpad3')[0]).toBe('3');
    expect(names('PageDown', 'Numpad3')).toEqual(['3']);
  });

  it('has Shift on the numpad even where Windows hides it, and either Enter is Enter', () => {
    expect(names('PageDown', 'Numpad3', 'num')).toEqual(['Shift+3']);
    expect(names('PageDown', 'Numpad3', 'num shift')).toEqual(['Shift+3']);
    expect(names('3', 'Numpad3', 'num')).toEqual(['3']);
    expect(names('Enter', 'NumpadEnter', 'num')).toEqual(['Enter']);
  });

  it('is punctuation by its place where it types no ASCII', () => {
    expect(names('，', 'Comma')).toEqual([',']);
    expect(names('？', 'Slash', 'shift')).toEqual(['?']);
    expect(names('²', 'Backquote')).toEqual(['`']);
  });

  it('is the letter on the cap when Option changes what it types', () => {
    expect(keyNames({ key: 'æ', code: 'KeyQ', keyCode: 65, altKey: true }, true)).toEqual(['Alt+A']);
  });

  it('is nothing while an IME has it', () => {
    const event = { key: '1', code: 'Digit1', keyCode: 49, getModifierState: () => false };
    expect(namesOfEvent(event, false)).toEqual(['1']);
    expect(namesOfEvent({ ...event, isComposing: true }, false)).toEqual([]);
    expect(namesOfEvent({ ...event, key: 'Process', keyCode: 229 }, false)).toEqual([]);
  });

  it('is a letter by what it types, or by its place on a layout without Latin letters', () => {
    expect(names('z', 'KeyW', 'ctrl')).toEqual(['Ctrl+Z']);
    expect(names('R', 'KeyR')).toEqual(['R']);
    expect(names('я', 'KeyZ', 'ctrl')).toEqual(['Ctrl+Z']);
  });

  it('is punctuation by what it types, with whatever Shift or AltGr that takes', () => {
    expect(names('/', 'Period', 'ctrl shift')).toContain('Ctrl+/');
    expect(names(')', 'Minus')).toContain('-');
    expect(names('?', 'Slash', 'shift')).toContain('?');
    expect(names('[', 'Digit5', 'ctrl alt graph')).toEqual(['[']);
  });

  it('takes Cmd for Ctrl on macOS, and leaves the other of the two to the system', () => {
    expect(names('s', 'KeyS', 'meta', true)).toEqual(['Ctrl+S']);
    expect(names('s', 'KeyS', 'ctrl', true)).toEqual([]);
    expect(names('r', 'KeyR', 'meta')).toEqual([]);
    expect(keyLabel('Ctrl+Shift+ArrowLeft', true)).toBe('⌘⇧←');
  });
});
