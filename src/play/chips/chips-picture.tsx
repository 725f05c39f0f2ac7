import type { VNode } from 'preact';
import type { ChipGroup, ChipsFigure } from '../../engine/chip-ideas';
import type { ChipSet } from '../../engine/chips';
import { coloursArt, provedArt, stackArt } from '../../felt/chips/art/stack';
import { describeProved, describeStack } from '../../felt/chips/describe';
import { say } from '../../i18n';
import { ArtCanvas } from './art-canvas';
import '../words/en/chip-lessons';
import './chips-picture.css';

const RADIUS = 30;
/** Piles wrap to fit a phone. */
const ROOM = 320;

interface GroupProps extends ChipGroup {
  readonly set: ChipSet;
  readonly radius?: number;
}

/** Real chips as the table paints them. A screen reader is told their colours, and never their sum. */
export function RealChips({ chips, lying = 'stack', label, set, radius = RADIUS }: GroupProps): VNode {
  const art =
    lying === 'stack'
      ? stackArt(chips, set, radius)
      : (lying === 'proved' ? provedArt : coloursArt)(chips, set, radius, ROOM);
  return (
    <span class="chip-group">
      <span role="img" aria-label={(lying === 'proved' ? describeProved : describeStack)(chips, set)}>
        <ArtCanvas art={art} />
      </span>
      {label && <b>{say(label)}</b>}
    </span>
  );
}

export function ChipsPicture({ figure, set }: { figure: ChipsFigure; set: ChipSet }): VNode {
  return (
    <span class="chips-picture">
      {figure.groups.map((group, index) => (
        <RealChips key={index} {...group} set={set} />
      ))}
    </span>
  );
}
