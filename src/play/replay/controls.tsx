import type { VNode } from 'preact';
import type { Mark } from '../../engine/mark';
import { t } from '../../i18n';
import { IconButton } from '../../ui/icon';
import { ticksOf } from './ticks';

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
