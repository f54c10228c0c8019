import { timecodeAt } from '@sequoia/sdk';
import type { WindowKit } from '@sequoia/sdk/view';
import { type ReactNode, useId } from 'react';
import { componentsAt } from '../curve';
import { asValue, clamp } from '../model';
import { withinBounds } from '../properties';
import { originOf } from '../sections';
import { colorOf, withUnit } from './channels';
import { handlesOf, type Mark, marksOf, pointName } from './marks';
import type { CurveSubject, Point } from './subject';
import { type Axes, LEFT, TOP, timeLines, valueLines } from './view-box';

interface Props {
  subject: CurveSubject;
  axes: Axes;
}

const COLOR_STRIP = 12;

/** The lines and labels of both axes, and a shade over the time that is outside the section. */
export function Grid({ subject: { song, section, property }, axes }: Props): ReactNode {
  const { width, height } = axes;
  const origin = originOf(section);
  const [from = 0, to = 0] = [section.start, section.end].map((time) =>
    clamp(axes.x(time - origin), LEFT, width),
  );
  return (
    <g className="keyframes-grid">
      <rect className="keyframes-inside" x={from} y={TOP} width={to - from} height={height - TOP} />
      {timeLines(axes, song, origin).map((time) => (
        <g key={time} transform={`translate(${axes.x(time - origin)})`}>
          <line y1={6} y2={height} />
          <text x={4} y={15}>
            {timecodeAt(song, time)}
          </text>
        </g>
      ))}
      {valueLines(axes, property.unit)
        .filter((value) => axes.y(value) > TOP + 4 && axes.y(value) < height - 6)
        .map((value) => (
          <g key={value} transform={`translate(0 ${axes.y(value)})`} data-zero={value === 0}>
            <line x1={LEFT} x2={width} />
            <text x={LEFT - 6} y={4} textAnchor="end">
              {withUnit(value, property.unit, 5)}
            </text>
          </g>
        ))}
      <line x1={0} x2={width} y1={TOP} y2={TOP} />
    </g>
  );
}

/** What the section gives at each pixel, which for a rotation is where the short way goes. */
export function Lines({
  subject: { curve, property },
  axes,
  shown,
}: Props & { shown: readonly number[] }): ReactNode {
  const gradient = useId();
  const xs = Array.from({ length: Math.ceil(axes.width - LEFT) + 1 }, (_, i) => LEFT + i);
  const samples = xs.map((x) => ({
    x,
    numbers: withinBounds(property, componentsAt(curve, axes.timeAt(x))),
  }));
  return (
    <g>
      {curve.kind === 'color' && (
        <>
          <linearGradient id={gradient}>
            {samples
              .filter(({ x }) => x % 4 === 0)
              .map(({ x, numbers }) => (
                <stop key={x} offset={(x - LEFT) / xs.length} stopColor={String(asValue('color', numbers))} />
              ))}
          </linearGradient>
          <rect
            x={LEFT}
            y={axes.height - COLOR_STRIP}
            width={xs.length}
            height={COLOR_STRIP}
            fill={`url(#${gradient})`}
          />
        </>
      )}
      {shown.map((c) => (
        <polyline
          key={c}
          className="keyframes-line"
          stroke={colorOf(c)}
          points={samples.map(({ x, numbers }) => `${x},${axes.y(numbers[c] ?? 0).toFixed(1)}`).join(' ')}
        />
      ))}
    </g>
  );
}

/** Of keys that fall on the same few pixels, one is drawn. */
function spaced(marks: readonly Mark[]): Mark[] {
  return [...new Map(marks.map((mark) => [`${mark.component} ${Math.round(mark.x / 3)}`, mark])).values()];
}

export function Keys({
  subject: { curve },
  axes,
  shown,
  picked,
}: Props & { shown: readonly number[]; picked: readonly Point[] }): ReactNode {
  const names = new Set(picked.map(pointName));
  const marks = spaced(marksOf(curve, axes, shown)).map((mark) => ({
    ...mark,
    chosen: names.has(pointName(mark)),
  }));
  return (
    <g>
      {handlesOf(curve, axes, picked).map(({ owner, side, x, y }) => (
        <g
          key={pointName(owner) + side}
          className="keyframes-handle"
          data-side={side}
          data-set={side in owner.key}
        >
          <line x1={owner.x} y1={owner.y} x2={x} y2={y} />
          <circle cx={x} cy={y} r={4} />
        </g>
      ))}
      {marks
        .sort((a, b) => Number(a.chosen) - Number(b.chosen))
        .map((mark) => (
          <path
            key={pointName(mark)}
            className="keyframes-key"
            data-component={mark.component}
            data-selected={mark.chosen}
            d={mark.chosen ? 'M0-7 7 0 0 7-7 0z' : 'M0-6 6 0 0 6-6 0z'}
            transform={`translate(${mark.x} ${mark.y})`}
            fill={typeof mark.key.value === 'string' ? mark.key.value : colorOf(mark.component)}
          />
        ))}
    </g>
  );
}

/** It renders by itself, so that playing doesn't draw the curve again. */
export function Playhead({ kit, subject, axes }: Props & { kit: WindowKit }): ReactNode {
  const x = kit.useWorld(({ time }) =>
    Math.round(clamp(axes.x(time - originOf(subject.section)), LEFT - 1, axes.width + 10)),
  );
  return x >= LEFT && <path className="keyframes-playhead" d={`M${x} 0v${axes.height}M${x - 4} 0h8l-4 6z`} />;
}
