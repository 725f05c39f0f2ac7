import type { VNode } from 'preact';
import { lerp } from '../../../../../felt/geometry';
import type { Digit, Grip, Joint } from './grips';
import { project, type HandPose } from './scene';

/** Half of each digit's width, at its root and at its tip. They are drawn in this order. */
const GIRTHS = {
  little: [9.5, 7.5],
  ring: [10.5, 8.3],
  middle: [11, 8.8],
  index: [11, 8.6],
  thumb: [19, 9.2],
} as const;
const SAMPLES = 12;
const WRIST = 27;

interface Section {
  readonly middle: Joint;
  /** The way that it points, one unit long. */
  readonly heading: Joint;
  readonly radius: number;
}

function headingOf([x0, y0]: Joint, [x1, y1]: Joint): Joint {
  const length = Math.hypot(x1 - x0, y1 - y0);
  return [(x1 - x0) / length, (y1 - y0) / length];
}

function between(from: Joint, to: Joint, fraction: number): Joint {
  return [lerp(from[0], to[0], fraction), lerp(from[1], to[1], fraction)];
}

/** A point of a section, in radii: `across` to its right, and `along` its heading. */
function off({ middle: [x, y], heading: [dx, dy], radius }: Section, across: number, along: number = 0): string {
  return `${(x + (dx * along - dy * across) * radius).toFixed(1)},${(y + (dy * along + dx * across) * radius).toFixed(1)}`;
}

/** Cuts across a digit, at a fraction of the way along a smooth curve through its joints. */
function sectionOf(joints: Digit, [root, tip]: readonly [number, number], fraction: number): Section {
  const curve = (u: number): Joint => {
    const weights = [
      -(u - 1) * (u - 2) * (u - 3),
      3 * u * (u - 2) * (u - 3),
      -3 * u * (u - 1) * (u - 3),
      u * (u - 1) * (u - 2),
    ];
    const sum = (axis: 0 | 1): number => joints.reduce((total, joint, i) => total + joint[axis] * (weights[i] ?? 0), 0);
    return [sum(0) / 6, sum(1) / 6];
  };
  const middle = curve(fraction * 3);
  const radius = lerp(tip, root, (1 - fraction) ** 1.5);
  return { middle, heading: headingOf(middle, curve(fraction * 3 + 0.01)), radius };
}

/** Up one side of a digit from `start`, round its tip, and down the other side. */
function outlineOf(section: (fraction: number) => Section, start: number): string {
  const sections = Array.from({ length: SAMPLES + 1 }, (_, i) => section(lerp(start, 1, i / SAMPLES)));
  const tip = section(1);
  const side = (across: number): string[] => sections.map((each) => off(each, across));
  return `M${side(-1).join(' ')}C${off(tip, -1, 1.4)} ${off(tip, 1, 1.4)} ${off(tip, 1)}L${side(1).toReversed().join(' ')}`;
}

function backOfHand({ wrist, elbow, thumb, index, middle, ring, little }: Grip): string {
  const arm: Section = { middle: wrist, heading: headingOf(elbow, wrist), radius: WRIST };
  const [outer, inner] = [sectionOf(little, GIRTHS.little, 0.05), sectionOf(index, GIRTHS.index, 0.1)];
  const web = between(between(index[0], thumb[1], 0.5), wrist, 0.16).join();
  return [
    `M${off(arm, 1, -1.4)}L${off(arm, 1, -0.3)}C${off(arm, 1, 0.8)} ${off(outer, 2, -4)} ${off(outer, 1)}`,
    `L${[little, ring, middle, index].map(([root, joint]) => between(root, joint, 0.3).join()).join(' ')} ${off(inner, -1)}`,
    `C${off(inner, -1, -2.2)} ${web} ${off(sectionOf(thumb, GIRTHS.thumb, 0.45), 1)}`,
    `L${off(sectionOf(thumb, GIRTHS.thumb, 0.12), -1)}Q${off(arm, -1, -0.2)} ${off(arm, -1, -1.4)}Z`,
  ].join('');
}

function DigitFigure({ section, isThumb }: { section: (fraction: number) => Section; isThumb: boolean }): VNode {
  const tip = section(1);
  const crease = (at: Section): string => `M${off(at, -0.45)}Q${off(at, 0, 0.3)} ${off(at, 0.45)}`;
  const knuckle = section(0);
  return (
    <>
      <path class="skin" d={outlineOf(section, 0)} />
      <path class="edge" d={outlineOf(section, isThumb ? 0.5 : 0.17)} />
      <path class="crease" d={(isThumb ? [0.66, 0.7] : [0.36, 0.41, 0.7]).map(section).map(crease).join('')} />
      {!isThumb && <path class="tendon" d={`${crease(knuckle)}M${off(knuckle, 0, -0.9)}L${off(knuckle, 0, -2.8)}`} />}
      <path
        class="nail"
        d={`M${off(tip, -0.56, -0.4)}Q${off(tip, 0, -1.05)} ${off(tip, 0.56, -0.4)}C${off(tip, 0.7, 1.15)} ${off(tip, -0.7, 1.15)} ${off(tip, -0.56, -0.4)}`}
      />
    </>
  );
}

/** A hand and its sleeve, seen from the back. */
export function HandFigure({ pose, side }: { pose: HandPose; side: 'left' | 'right' }): VNode {
  const { grip } = pose;
  const digits = (['little', 'ring', 'middle', 'index', 'thumb'] as const).map((name) => ({
    name,
    section: (fraction: number): Section => sectionOf(grip[name], GIRTHS[name], fraction),
  }));
  const back = backOfHand(grip);
  const parts = [back, ...digits.map(({ section }) => outlineOf(section, 0))];
  const arm: Section = { middle: grip.wrist, heading: headingOf(grip.elbow, grip.wrist), radius: WRIST };
  const sleeve = (from: number, near: number, to: number, far: number): string =>
    `M${off(arm, -near, from)}Q${off(arm, 0, from + 0.4)} ${off(arm, near, from)}L${off(arm, far, to)} ${off(arm, -far, to)}Z`;
  const placed = `translate(${project(pose).join()}) rotate(${pose.angle}) scale(${side === 'left' ? -1 : 1},1)`;
  return (
    <g data-hand={side}>
      <g class="shadow" transform={`translate(2,7) ${placed}`}>
        {parts.map((part, index) => (
          <path key={index} d={part} />
        ))}
      </g>
      <g transform={placed}>
        {parts.map((part, index) => (
          <path key={index} class="silhouette" d={part} />
        ))}
        <path class="skin" d={back} />
        {digits.map(({ name, section }) => (
          <DigitFigure key={name} section={section} isThumb={name === 'thumb'} />
        ))}
        <path class="cuff" d={sleeve(-0.9, 1.14, -2, 1.2)} />
        <path class="sleeve" d={sleeve(-1.7, 1.3, -12, 1.9)} />
      </g>
    </g>
  );
}
