import type { PanelProps, WindowKit } from '@sequoia/sdk/view';
import { type ComponentType, type PointerEvent, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { FLOWN } from '../cameras';
import { flightOnAir } from '../flight/live-flight';
import { rigIn } from '../rig-lookup';
import type { Designer, DesignerState } from './designer';
import { FLYING } from './flying-keys';
import { Pilot } from './pilot';
import './viewfinder.css';

/** What a drag across the monitor's width, and a pixel of the wheel, are worth in seconds at full speed. */
const DRAG = 2.5;
const WHEEL = 0.0015;

/** Lands when the director cuts away, and hands program back to the take when a pass ends. */
function useHostFlight(kit: WindowKit, designer: Designer): void {
  const { onAir, recording } = kit.useWorld((world) => {
    const rig = rigIn(designer.types, world);
    return { onAir: !!rig && !!flightOnAir(designer.types, rig, world), recording: !!rig?.take?.recording };
  });
  const before = useRef({ onAir, recording });
  useEffect(() => {
    const was = before.current;
    before.current = { onAir, recording };
    if (was.recording && !recording) {
      if (onAir) kit.run('camera.rejoin');
      designer.land(true);
      // The designer's keys would get in the way of watching and editing the take.
      if (designer.state?.betweenFlights) designer.set(undefined);
    } else if (was.onAir && !onAir) designer.land(recording);
  }, [kit, designer, onAir, recording]);
}

function Viewfinder({
  kit,
  designer,
  state,
}: {
  kit: WindowKit;
  designer: Designer;
  state: DesignerState;
}): ReactNode {
  const { t } = kit;
  kit.useKeyContext(FLYING);
  const covered = kit.usePreview((world) => {
    const picture = designer.picture(world);
    return {
      picture,
      slot: null,
      notice: state.flight
        ? t('On program')
        : state.audition === undefined
          ? t('Designing')
          : t('Auditioning'),
      caption: t('{0} · {1} mm', state.draft.name, Math.round(picture[0]?.camera.lens ?? 0)),
    };
  });
  useHostFlight(kit, designer);
  const pilot = useMemo(() => new Pilot(designer, () => kit.run('designer.fly')), [kit, designer]);
  useEffect(() => pilot.start(), [pilot]);

  const drag = ({
    currentTarget,
    pointerId,
    movementX,
    movementY,
    shiftKey,
    buttons,
  }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const looks = shiftKey || buttons !== 1;
    const motion = looks ? { pan: movementX, tilt: -movementY } : { right: -movementX, up: movementY * 2 };
    pilot.push(motion, DRAG / currentTarget.clientWidth);
  };
  if (covered) return null;
  return (
    <div
      className="viewfinder"
      role="application"
      aria-label={t('Viewfinder')}
      data-on-air={!!state.flight}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onContextMenu={(event) => event.preventDefault()}
      onWheel={(event) => pilot.push({ zoom: -event.deltaY }, WHEEL)}
    >
      <p>
        <span>
          <kbd>WASD</kbd>
          <kbd>QE</kbd>
          {t('drag: move')}
        </span>
        <span>
          <kbd>←↑↓→</kbd>
          {t('right-drag: look')}
        </span>
        <span>
          <kbd>- =</kbd>
          {t('wheel: lens')}
        </span>
      </p>
    </div>
  );
}

/** Offered while the playhead is in a hand-flown shot. */
function EditPath({ kit, designer: { types } }: { kit: WindowKit; designer: Designer }): ReactNode {
  const offered = kit.useWorld((world) => {
    const rig = rigIn(types, world);
    return !rig?.take?.recording && rig?.sections(types.shots).at(world.time)?.data.shot === FLOWN;
  });
  return (
    offered && (
      <div className="edit-path">
        <kit.CommandButton command="designer.editPath">{kit.t('Edit the flown path')}</kit.CommandButton>
      </div>
    )
  );
}

/** The preview monitor as the designer's camera. While it is there, the flying keys apply. */
export function createViewfinder(designer: Designer): ComponentType<PanelProps> {
  return function OpenViewfinder({ kit }: PanelProps): ReactNode {
    const state = kit.useStore(designer);
    return state ? (
      <Viewfinder kit={kit} designer={designer} state={state} />
    ) : (
      <EditPath kit={kit} designer={designer} />
    );
  };
}
