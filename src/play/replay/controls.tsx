import type { VNode } from 'preact';
import { POINTS_OFF, type Mark, type Severity } from '../../engine/mark';
import { t } from '../../i18n';
import { IconButton } from '../../ui/icon';

/** Ticks any closer than this would lie on top of one another. */
const PLACES = 200;

interface Tick {
  readonly percent: number;
  readonly severity: Severity;
}

/** Where the marks of a round of `length` actions go on the slider. Of those in one place, the most severe shows. */
export function ticksOf(marks: readonly Pick<Mark, 'action' | 'severity'>[], length: number): Tick[] {
  const ticks = new Map<number, Tick>();
  for (const { action, severity } of marks) {
    const share = Math.min(1, Math.max(0, (action + 1) / Math.max(1, length)));
    const place = Math.round(share * PLACES);
    const there = ticks.get(place);
    if (!there || POINTS_OFF[severity] > POINTS_OFF[there.severity])
      ticks.set(place, { percent: share * 100, severity });
  }
  return [...ticks.values()];
}

interface ControlsProps {
  /** How many actions have been shown, of `length`. */
  readonly position: number;
  readonly length: number;
  readonly playing: boolean;
  readonly marks: readonly Mark[];
  readonly onPlay: (playing: boolean) => void;
  readonly onSeek: (position: number) => void;
  readonly onStep: () => void;
}

export function ReplayControls({ position, length, playing, marks, onPlay, onSeek, onStep }: ControlsProps): VNode {
  const next = marks.find(({ action }) => action >= position) ?? marks[0];
  return (
    <div class="replay-controls">
      <button type="button" class="button primary" data-replay="play" onClick={() => onPlay(!playing)}>
        {t(playing ? 'play.pause' : 'play.resume')}
      </button>
      <IconButton icon="back" label={t('replay.back')} onClick={() => onSeek(Math.max(0, position - 1))} />
      <IconButton icon="next" label={t('replay.forward')} onClick={onStep} />
      <div class="scrubber">
        <div aria-hidden="true">
          {ticksOf(marks, length).map(({ percent, severity }, index) => (
            <i key={index} class={severity} style={{ left: `${percent}%` }} />
          ))}
        </div>
        <input
          type="range"
          min={0}
          max={length}
          value={position}
          aria-label={t('replay.position')}
          aria-valuetext={t('itemOf', { item: position, of: length })}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
      </div>
      {next && (
        <button type="button" class="button" data-replay="slip" onClick={() => onSeek(next.action + 1)}>
          {t(next.action >= position ? 'replay.nextSlip' : 'replay.firstSlip')}
        </button>
      )}
    </div>
  );
}
