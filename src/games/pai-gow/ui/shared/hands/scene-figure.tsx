import type { VNode } from 'preact';
import type { Joint } from './grips';
import { HandFigure } from './hand-figure';
import { CARD, project, type CardPose, type Routine, type Scene, type Spot, type Stage } from './scene';

const VIEW = [-225, -135, 450, 270];

/** The outline of a card, less a margin. Its near edge has enough points to bend. */
function outlineOf(pose: Spot & Partial<CardPose>, margin: number): string {
  const [x, y, round] = [CARD.length / 2 - margin, CARD.width / 2 - margin, 3];
  const near = [1, 0.75, 0.5, 0.25, 0, -0.25, -0.5, -0.75, -1].map((share): Joint => [share * (x - round), y]);
  const end = [round - y, 0, y / 2, y - round];
  const points: Joint[] = [
    [round - x, -y],
    [x - round, -y],
    ...end.map((down): Joint => [x, down]),
    ...near,
    ...end.toReversed().map((down): Joint => [-x, down]),
  ];
  const { bend = 0 } = pose;
  const lift = ([across, down]: Joint): number =>
    Math.abs(bend) * Math.max(0, (across * Math.sign(bend)) / CARD.length + down / CARD.width / 2 + 0.25) ** 2;
  return points.map((point) => project(pose, point, lift(point)).map((part) => part.toFixed(1))).join(' ');
}

function CardFigure({ pose }: { pose: CardPose }): VNode {
  const [x, y] = project(pose);
  return (
    <>
      <polygon class="card-edge" points={outlineOf(pose, 0)} />
      <polygon class="card-back" points={outlineOf(pose, 5)} />
      <polygon class="card-line" points={outlineOf(pose, 10)} />
      <ellipse class="card-line" cx={x} cy={y} rx={12} ry={9.6} />
    </>
  );
}

function Arrow({ points: [from, bend, tip] }: { points: readonly [Joint, Joint, Joint] }): VNode {
  const heading = Math.atan2(tip[1] - bend[1], tip[0] - bend[0]);
  const barb = (turn: number): string =>
    `${tip[0] - 12 * Math.cos(heading + turn)},${tip[1] - 12 * Math.sin(heading + turn)}`;
  const path = `M${from.join()}Q${bend.join()} ${tip.join()}M${barb(0.6)}L${tip.join()} ${barb(-0.6)}`;
  return (
    <>
      <path class="arrow-edge" d={path} />
      <path class="arrow" d={path} />
    </>
  );
}

interface SceneFigureProps {
  readonly routine: Routine;
  readonly stage: Stage;
  readonly scene: Scene;
  readonly label: string;
}

/** The table in front of the dealer, as the dealer sees it. */
export function SceneFigure({ routine, stage, scene, label }: SceneFigureProps): VNode {
  const { cutCard, discardHolder, zoom = 1 } = routine;
  const layers = [
    ...scene.cards.map((pose, index) => ({ z: pose.z, figure: <CardFigure key={index} pose={pose} /> })),
    ...(['left', 'right'] as const).map((side) => ({
      z: scene[side].z,
      figure: <HandFigure key={side} pose={scene[side]} side={side} />,
    })),
  ];
  return (
    <svg class="hands-scene" viewBox={VIEW.map((part) => part / zoom).join(' ')} role="img" aria-label={label}>
      {cutCard && <polygon class="cut-card" points={outlineOf(cutCard, -4)} />}
      {discardHolder && <polygon class="holder" points={outlineOf(discardHolder, -7)} />}
      {layers.toSorted((a, b) => a.z - b.z).map(({ figure }) => figure)}
      {stage.arrows?.map((points, index) => (
        <Arrow key={index} points={points} />
      ))}
      {stage.counted &&
        scene.cards.map((pose, index) => (
          <text key={index} x={pose.x - 12} y={project(pose)[1] - 52}>
            {index + 1}
          </text>
        ))}
    </svg>
  );
}
