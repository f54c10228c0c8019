import { frameAt, snapToFrame, TICKS_PER_SECOND } from '@sequoia/sdk';
import type { Drag } from '@sequoia/sdk/view';
import { tidy } from '../arguments';
import type { KeyChange } from '../changing-commands';
import { componentsAt, handleOf } from '../curve';
import { asValue, clamp, componentsOf, type Handle } from '../model';
import { withinBounds } from '../properties';
import { originOf } from '../sections';
import { type HandleMark, handlesOf, type Mark, marksOf, nearest, pointName } from './marks';
import { type CurveSubject, changeFocus, curveArgs, focusOn, pickedKeys, shownComponents } from './subject';
import type { Workings } from './use-subject';
import { type Axes, panned, TOP } from './view-box';

export interface Pointer {
  x: number;
  y: number;
  shiftKey: boolean;
  altKey: boolean;
  /** Shift, Ctrl or Cmd is down. */
  adding: boolean;
}

/** What a press of the button has begun. */
export interface Gesture {
  move(pointer: Pointer): void;
  /** `moved` is false for a click. */
  end?(moved: boolean): void;
  cancel?(): void;
}

export interface Band {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In pixels: how far a drag along one axis may slip on the other before it changes that too. */
const SLIP = 4;

/** What the pointer does to a curve, as it was when the button went down. */
export class Gestures {
  constructor(
    private readonly workings: Workings,
    private readonly subject: CurveSubject,
    private readonly axes: Axes,
  ) {}

  private get marks(): Mark[] {
    return marksOf(this.subject.curve, this.axes, shownComponents(this.workings.editor, this.subject));
  }

  press(pointer: Pointer, button: number, showBand: (band?: Band) => void): Gesture {
    if (button !== 0) return this.pan(pointer);
    if (pointer.y < TOP) return this.scrub(pointer);
    const { picked } = focusOn(this.workings.editor, this.subject);
    const hit = nearest([...handlesOf(this.subject.curve, this.axes, picked), ...this.marks], pointer);
    if (!hit) return this.boxSelect(pointer, showBand);
    return 'side' in hit ? this.dragHandle(hit) : this.dragKeys(hit, pointer);
  }

  /** The nearest of the shown components gets the value at the pointer, and the others keep their course. */
  addKey(pointer: Pointer): void {
    const { subject, axes } = this;
    const { kit, editor } = this.workings;
    if (pointer.y < TOP || nearest(this.marks, pointer)) return;
    const at = this.onFrame(axes.timeAt(pointer.x));
    const numbers = componentsAt(subject.curve, at);
    const away = (c: number): number => Math.abs(axes.y(numbers[c] ?? 0) - pointer.y);
    const [component = 0] = shownComponents(editor, subject).sort((a, b) => away(a) - away(b));
    const value = numbers.with(component, this.legible(axes.valueAt(pointer.y)));
    changeFocus(editor, subject, { picked: [{ at, component }], box: axes.box });
    kit.run('keyframes.add', {
      ...curveArgs(subject),
      object: subject.object.id,
      at: at + originOf(subject.section),
      value: asValue(subject.curve.kind, withinBounds(subject.property, value)),
    });
  }

  /** The section's own time that falls on the nearest frame of the song. */
  private onFrame(time: number): number {
    const origin = originOf(this.subject.section);
    return snapToFrame(time + origin, this.subject.song.rate) - origin;
  }

  /** With no more digits than a pixel tells apart. */
  private legible(value: number): number {
    const step = 10 ** Math.floor(Math.log10(this.axes.unitsPerPixel));
    return tidy(Math.round(value / step) * step);
  }

  /** An edit of keys. The plot stands still under it, and Esc puts the selection back too. */
  private editing(changesAt: (pointer: Pointer) => KeyChange[], click?: () => void): Gesture {
    const { subject, axes } = this;
    const { kit, editor } = this.workings;
    const { picked } = focusOn(editor, subject);
    let drag: Drag | undefined;
    let over = false;
    const cancel = (): void => {
      over = true;
      drag?.cancel();
      changeFocus(editor, subject, { picked });
    };
    return {
      move(pointer) {
        if (over) return;
        if (!drag) changeFocus(editor, subject, { box: axes.box });
        drag ??= kit.drag(cancel);
        drag.propose('keyframes.change', { ...curveArgs(subject), keys: changesAt(pointer) });
      },
      end: (moved) => (moved ? void drag?.commit().then((done) => done || cancel()) : click?.()),
      cancel,
    };
  }

  private dragKeys(grabbed: Mark, from: Pointer): Gesture {
    const { subject, axes } = this;
    const { editor } = this.workings;
    const point = { at: grabbed.at, component: grabbed.component };
    const before = focusOn(editor, subject).picked;
    const others = before.filter((one) => pointName(one) !== pointName(point));
    const wasPicked = others.length < before.length;
    const picked = wasPicked || from.adding ? [...others, point] : [point];
    changeFocus(editor, subject, { picked });
    const names = new Set(picked.map(pointName));
    const keys = pickedKeys(editor, subject);
    const origin = originOf(subject.section);
    let [across, upwards] = [false, false];
    const changesAt = ({ x, y, shiftKey }: Pointer): KeyChange[] => {
      across ||= Math.abs(x - from.x) > SLIP;
      upwards ||= Math.abs(y - from.y) > SLIP;
      const to = grabbed.at + (x - from.x) * axes.ticksPerPixel;
      const later = across ? (shiftKey ? Math.round(to) : this.onFrame(to)) - grabbed.at : 0;
      const rise = upwards ? this.legible((from.y - y) * axes.unitsPerPixel) : 0;
      changeFocus(editor, subject, { picked: picked.map((one) => ({ ...one, at: one.at + later })) });
      return keys.map(({ at, value }) => {
        const moved = componentsOf(value).map((one, component) =>
          names.has(pointName({ at, component })) ? one + rise : one,
        );
        const bounded = asValue(subject.curve.kind, withinBounds(subject.property, moved));
        return { key: at + origin, at: at + origin + later, ...(rise !== 0 && { value: bounded }) };
      });
    };
    return this.editing(changesAt, () => {
      if (wasPicked) changeFocus(editor, subject, { picked: from.adding ? others : [point] });
    });
  }

  /** The other side keeps in line, unless Alt is down or the two were already at an angle. */
  private dragHandle({ owner, side, index, span }: HandleMark): Gesture {
    const { axes } = this;
    const { curve, section } = this.subject;
    const { component } = owner;
    const opposite = side === 'in' ? 'out' : 'in';
    const [own, other] = [handleOf(curve, index, side), handleOf(curve, index, opposite)];
    const inLine = own.slopes[component] === other.slopes[component];
    return this.editing(({ x, y, altKey }) => {
      const reach = clamp((axes.timeAt(x) - owner.at) / span, 0.02, 1);
      const rise = axes.valueAt(y) - (componentsOf(owner.key.value)[component] ?? 0);
      const slope = tidy((rise * TICKS_PER_SECOND) / (span * reach));
      const tilted = (handle: Handle): Handle => ({
        ...handle,
        slopes: handle.slopes.with(component, slope),
      });
      return [
        {
          key: owner.at + originOf(section),
          [side]: { ...tilted(own), reach: tidy(reach) },
          ...(inLine && !altKey && { [opposite]: tilted(other) }),
        },
      ];
    });
  }

  private boxSelect(from: Pointer, showBand: (band?: Band) => void): Gesture {
    const { subject, marks } = this;
    const { editor } = this.workings;
    const kept = from.adding ? focusOn(editor, subject).picked : [];
    changeFocus(editor, subject, { picked: kept });
    return {
      move(to) {
        const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
        const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
        const inside = marks.filter(
          (one) => one.x >= x && one.x <= x + width && one.y >= y && one.y <= y + height,
        );
        const points = [...kept, ...inside.map(({ at, component }) => ({ at, component }))];
        showBand({ x, y, width, height });
        changeFocus(editor, subject, {
          picked: [...new Map(points.map((one) => [pointName(one), one])).values()],
        });
      },
      end: () => showBand(),
      cancel: () => showBand(),
    };
  }

  private pan(from: Pointer): Gesture {
    const { box, ticksPerPixel, unitsPerPixel } = this.axes;
    return {
      move: ({ x, y }) =>
        changeFocus(this.workings.editor, this.subject, {
          box: panned(box, (from.x - x) * ticksPerPixel, (y - from.y) * unitsPerPixel),
        }),
    };
  }

  private scrub(from: Pointer): Gesture {
    const { song, section } = this.subject;
    let last: number | undefined;
    const move = ({ x }: Pointer): void => {
      const time = clamp(this.onFrame(this.axes.timeAt(x)) + originOf(section), 0, song.length - 1);
      const frame = frameAt(time, song.rate);
      if (frame !== last) this.workings.kit.run('transport.seek', { to: `${frame}f`, scrub: true });
      last = frame;
    };
    move(from);
    return { move };
  }
}
