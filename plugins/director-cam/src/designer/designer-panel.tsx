import type { PanelProps, WindowKit } from '@sequoia/sdk/view';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { type Design, LENS } from '../model';
import type { Designer, DesignerState } from './designer';
import './designer-panel.css';
import { changeKey, keyOf, keysOf } from './draft';
import { ChoiceField, leaveField, NumberField } from './fields';
import { KeyStrip } from './key-strip';
import { StoreRow } from './store-row';
import { easingNames, moveNames, partNames, subjectNames } from './words';

interface RowProps {
  kit: WindowKit;
  designer: Designer;
  state: DesignerState;
}

/** Keys stay this many seconds apart. */
const CLOSEST = 0.01;

function Settings({ kit: { t, CommandButton }, designer, state: { draft } }: RowProps): ReactNode {
  const { design } = draft;
  const change = (fields: Partial<Design>): void =>
    designer.edit((now) => ({ ...now, design: { ...now.design, ...fields } }));
  // A cut keeps only a path and whom it follows.
  const forSlot = 'slot' in draft.destination;
  const captured = design.subject === 'captured';
  return (
    <div className="designer-row">
      {forSlot && (
        <label>
          {t('Name')}
          <input
            value={draft.name}
            onFocus={(event) => event.currentTarget.select()}
            onKeyDown={leaveField}
            onChange={({ currentTarget: { value } }) => designer.edit((now) => ({ ...now, name: value }))}
          />
        </label>
      )}
      {forSlot && (
        <input
          type="color"
          aria-label={t('Colour')}
          value={draft.color}
          onChange={({ currentTarget: { value } }) => designer.edit((now) => ({ ...now, color: value }))}
        />
      )}
      <ChoiceField
        label={t('Follows')}
        value={design.subject}
        names={subjectNames(t)}
        onChange={(subject) => change({ subject })}
      />
      {design.subject !== 'stage' && !captured && (
        <ChoiceField
          label={t('Part')}
          value={design.part}
          names={partNames(t)}
          onChange={(part) => change({ part })}
        />
      )}
      {captured && (
        <span className="hint">
          {t('The sender moves and zooms it; the rest is for when there is no signal')}
        </span>
      )}
      {forSlot && !captured && (
        <>
          <ChoiceField
            label={t('Preset move')}
            value={design.move}
            names={moveNames(t)}
            onChange={(move) => change({ move })}
          />
          {design.move !== 'static' && (
            <NumberField
              label={t('Amount')}
              value={design.amount}
              min={-2}
              max={2}
              onChange={(amount) => change({ amount })}
            />
          )}
          <NumberField
            label={t('Duration')}
            unit={t('s')}
            value={design.seconds}
            min={0.1}
            max={3600}
            onChange={(seconds) => change({ seconds })}
          />
          <ChoiceField
            label={t('Easing')}
            value={design.easing ?? 'out'}
            names={easingNames(t)}
            onChange={(easing) => change({ easing })}
          />
        </>
      )}
      <span className="designer-note" />
      {'slot' in draft.destination && (
        <CommandButton command="source.open" args={draft.destination}>
          {t('Source')}
        </CommandButton>
      )}
      <CommandButton command="designer.settings">{t('Settings')}</CommandButton>
    </div>
  );
}

function Move({ kit, designer, state }: RowProps): ReactNode {
  const { t, CommandButton } = kit;
  const { draft } = state;
  const keys = keysOf(draft.design);
  const [before, after] = [keys[draft.key - 1], keys[draft.key + 1]];
  const simple = keys.length <= 2;
  return (
    <div className="designer-row">
      <CommandButton command="designer.key" args={{ by: -1 }} pressed={simple ? draft.key === 0 : undefined}>
        {simple ? t('Start of move') : t('Previous key')}
      </CommandButton>
      <CommandButton command="designer.key" args={{ by: 1 }} pressed={simple ? draft.key === 1 : undefined}>
        {keys.length === 1 ? t('Set an end') : simple ? t('End of move') : t('Next key')}
      </CommandButton>
      <KeyStrip kit={kit} state={state} />
      {!simple && <span className="hint">{t('Key {0} of {1}', draft.key + 1, keys.length)}</span>}
      {before && after && (
        <NumberField
          label={t('At')}
          unit={t('s')}
          value={keyOf(draft).at}
          min={before.at + CLOSEST}
          max={after.at - CLOSEST}
          onChange={(at) => designer.edit((now) => changeKey(now, { at }))}
        />
      )}
      <NumberField
        label={t('Lens')}
        unit={t('mm')}
        value={Math.round(keyOf(draft).lens * 10) / 10}
        {...LENS}
        onChange={(lens) => designer.edit((now) => changeKey(now, { lens }))}
      />
      <CommandButton command="designer.centre">{t('Re-aim')}</CommandButton>
      <CommandButton command="designer.addKey">{t('Add key')}</CommandButton>
      <CommandButton command="designer.deleteKey" disabled={keys.length === 1}>
        {t('Delete key')}
      </CommandButton>
      <CommandButton command="designer.audition" pressed={state.audition !== undefined}>
        {t('Audition')}
      </CommandButton>
    </div>
  );
}

function OnAir({ kit, state }: RowProps): ReactNode {
  const { t, CommandButton } = kit;
  return (
    <div className="designer-row">
      <b className="designer-on-air">{t('Flying on program')}</b>
      <span className="hint">{t('A digit cuts away. Afterwards you can store the path in a slot.')}</span>
      <KeyStrip kit={kit} state={state} />
      <CommandButton command="designer.fly">{t('Stop flying')}</CommandButton>
    </div>
  );
}

function BetweenFlights({ kit: { t, CommandButton } }: RowProps): ReactNode {
  return (
    <div className="designer-row">
      <span className="designer-note hint">{t('Line up the next flight on preview.')}</span>
      <CommandButton command="designer.fly">{t('Fly')}</CommandButton>
      <CommandButton command="designer.close">{t('Close')}</CommandButton>
    </div>
  );
}

/** The designer's controls, under the monitors while it is open. */
export function createDesignerPanel(designer: Designer): ComponentType<PanelProps> {
  return function DesignerPanel({ kit }: PanelProps): ReactNode {
    const state = kit.useStore(designer);
    const showMode = kit.useShowMode();
    // Show mode has no viewfinder, and a camera that nobody can steer would keep the take off program.
    const stranded = showMode && state?.flight !== undefined;
    useEffect(() => {
      if (!stranded) return;
      designer.land(false);
      kit.run('camera.land');
    }, [kit, stranded]);
    if (showMode || !state) return null;
    const props = { kit, designer, state };
    return (
      <section className="panel designer" aria-label={kit.t('Shot designer')}>
        {state.flight ? (
          <OnAir {...props} />
        ) : state.betweenFlights ? (
          <BetweenFlights {...props} />
        ) : (
          <>
            <Settings {...props} />
            <Move {...props} />
            <StoreRow kit={kit} designer={designer} draft={state.draft} />
          </>
        )}
      </section>
    );
  };
}
