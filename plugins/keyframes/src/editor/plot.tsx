import { type MouseEvent, type ReactNode, useEffect, useId, useRef, useState, type WheelEvent } from 'react';
import { Grid, Keys, Lines, Playhead } from './drawing';
import { type Band, type Gesture, Gestures, type Pointer } from './gestures';
import { boxOf, type CurveSubject, changeFocus, focusOn, shownComponents } from './subject';
import type { Workings } from './use-subject';
import { Axes, LEFT, panned, TOP, type ViewBox, zoomedInTime, zoomedInValue } from './view-box';

/** In pixels: how far a click may slip. */
const SLACK = 3;

function pointerOf({
  currentTarget,
  clientX,
  clientY,
  shiftKey,
  altKey,
  ctrlKey,
  metaKey,
}: MouseEvent): Pointer {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top, shiftKey, altKey, adding: shiftKey || ctrlKey || metaKey };
}

/** The wheel zooms time, and over the value labels or with Alt, values. Sideways, or with Shift, it scrolls. */
function afterWheel(axes: Axes, event: WheelEvent): ViewBox {
  const { x, y, shiftKey, altKey } = pointerOf(event);
  const { deltaX, deltaY } = event;
  if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY))
    return panned(axes.box, (deltaX || deltaY) * axes.ticksPerPixel, 0);
  const by = 1.002 ** deltaY;
  return altKey || x < LEFT
    ? zoomedInValue(axes.box, by, axes.valueAt(y))
    : zoomedInTime(axes.box, by, axes.timeAt(x));
}

export function Plot({ subject, ...workings }: Workings & { subject: CurveSubject }): ReactNode {
  const { kit, editor } = workings;
  const clip = useId();
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [band, setBand] = useState<Band>();
  const held = useRef<{ gesture: Gesture; from: Pointer; moved: boolean }>(undefined);
  const letGo = (): typeof held.current => {
    const { current } = held;
    held.current = undefined;
    return current;
  };
  useEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      held.current?.gesture.cancel?.();
    };
  }, [element]);

  const axes = new Axes(boxOf(editor, subject), size.width, size.height);
  const gestures = new Gestures(workings, subject, axes);
  const drawn = { subject, axes, shown: shownComponents(editor, subject) };
  return (
    <div ref={setElement} className="keyframes-plot">
      {size.width > LEFT && size.height > TOP && (
        <svg
          role="application"
          aria-label={kit.t('Curve of {0}', kit.t(subject.property.title))}
          onPointerDown={(event) => {
            if (held.current) return;
            const from = pointerOf(event);
            event.currentTarget.setPointerCapture(event.pointerId);
            held.current = { gesture: gestures.press(from, event.button, setBand), from, moved: false };
          }}
          onPointerMove={(event) => {
            const [now, to] = [held.current, pointerOf(event)];
            if (!now) return;
            now.moved ||= Math.hypot(to.x - now.from.x, to.y - now.from.y) >= SLACK;
            if (now.moved) now.gesture.move(to);
          }}
          onPointerUp={() => {
            const last = letGo();
            last?.gesture.end?.(last.moved);
          }}
          onLostPointerCapture={() => letGo()?.gesture.cancel?.()}
          onDoubleClick={(event) => gestures.addKey(pointerOf(event))}
          onContextMenu={(event) => event.preventDefault()}
          onWheel={(event) => held.current || changeFocus(editor, subject, { box: afterWheel(axes, event) })}
        >
          <clipPath id={clip}>
            <rect x={LEFT} y={TOP} width={size.width - LEFT} height={size.height - TOP} />
          </clipPath>
          <Grid subject={subject} axes={axes} />
          <rect className="keyframes-ruler" width={size.width} height={TOP} />
          <Playhead kit={kit} subject={subject} axes={axes} />
          <g clipPath={`url(#${clip})`}>
            <Lines {...drawn} />
            <Keys {...drawn} picked={focusOn(editor, subject).picked} />
            {band && <rect className="keyframes-band" {...band} />}
          </g>
        </svg>
      )}
    </div>
  );
}
