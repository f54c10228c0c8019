import type { WindowKit } from '@sequoia/sdk/view';
import { type ReactNode, useState } from 'react';
import { TextField } from './text-field';

interface Props {
  kit: WindowKit;
  id: string;
  scene: string | null;
  /** OBS's scenes, if they are known. */
  known: readonly string[] | undefined;
  /** What having no scene means here. */
  without: string;
  /** The show can't do without one. */
  needed: boolean;
  onChange(scene: string | null): void;
}

/** The options' values are these, or a scene's name after `NAMED`, since a scene may be called anything. */
const [NONE, TYPE, NAMED] = ['none', 'type', '='];

/** One of OBS's scenes, or a name that is typed because OBS is not at hand. */
export function SceneField({ kit, id, scene, known, without, needed, onChange }: Props): ReactNode {
  const [typing, setTyping] = useState(false);
  const lacked = scene !== null && known !== undefined && !known.includes(scene);
  const className =
    lacked || (scene === null && needed) ? 'obs-wanting' : scene === null ? 'obs-none' : undefined;
  if (typing || !known)
    return (
      <TextField
        {...{ id, className }}
        autoFocus={typing}
        value={scene ?? ''}
        placeholder={without}
        onCommit={(name) => onChange(name || null)}
        onLeave={() => setTyping(false)}
      />
    );
  return (
    <select
      {...{ id, className }}
      title={lacked ? kit.t('OBS has no scene {0}', scene) : (scene ?? undefined)}
      value={scene === null ? NONE : NAMED + scene}
      onChange={({ currentTarget: { value } }) => {
        if (value === TYPE) setTyping(true);
        else onChange(value === NONE ? null : value.slice(NAMED.length));
      }}
    >
      <option value={NONE}>{without}</option>
      {lacked && <option value={NAMED + scene}>{kit.t('Not in OBS: {0}', scene)}</option>}
      {known.map((name) => (
        <option key={name} value={NAMED + name}>
          {name}
        </option>
      ))}
      <option value={TYPE}>{kit.t('Type a name…')}</option>
    </select>
  );
}
