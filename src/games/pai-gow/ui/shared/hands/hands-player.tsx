import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t, tDynamic } from '../../../../../i18n';
import { readingTime } from '../../../../../i18n/format';
import { isAccessibilityOn } from '../../../../../ui/accessibility';
import { IconButton } from '../../../../../ui/icon';
import '../../../words/en/hands';
import type { HandMove } from './hand-moves';
import { ROUTINES } from './routines';
import { sceneAt } from './scene';
import { SceneFigure } from './scene-figure';
import './hands-player.css';

const SCENE_MS = 900;
const REST_MS = 900;

/** `all`: it goes on to the last stage. `one`: it stops at the end of this stage. */
type Running = 'all' | 'one' | 'no';

export function HandsPlayer({ move }: { move: HandMove }): VNode | null {
  const routine = useMemo(ROUTINES[move], [move]);
  const stills = useMemo(() => isAccessibilityOn('less-motion'), []);
  // A new object starts the stage afresh.
  const [shown, setShown] = useState({ index: 0 });
  /** Null until the stage has begun to move. */
  const [elapsed, setElapsed] = useState<number | null>(null);
  const [running, setRunning] = useState<Running>('no');

  const { index } = shown;
  const captions = routine.stages.map((_, nth) => tDynamic(`paiGow.hands.${move}.${nth + 1}`));
  const stage = routine.stages[index];
  const scenes = stage?.scenes.length ?? 0;
  const length = Math.max(scenes * SCENE_MS + REST_MS, readingTime(captions[index] ?? ''));
  const isLast = index === captions.length - 1;

  const begin = (next: number, how: Running): void => {
    setShown({ index: (next + captions.length) % captions.length });
    setElapsed(0);
    setRunning(how);
  };
  useEffect(() => {
    if (running === 'no') return;
    let [time, before] = [elapsed ?? 0, performance.now()];
    let frame = requestAnimationFrame(function tick() {
      // A page that was hidden goes on from where it was.
      time += Math.min(250, performance.now() - before);
      before = performance.now();
      setElapsed(time);
      if (time < length) frame = requestAnimationFrame(tick);
      else if (running === 'all' && !isLast) begin(index + 1, 'all');
      else setRunning('no');
    });
    return () => cancelAnimationFrame(frame);
  }, [shown, running]);

  const passed = stills || elapsed === null ? (stage?.still ?? scenes - 1) + 1 : Math.min(scenes, elapsed / SCENE_MS);
  const picture = useMemo(
    () =>
      stage && (
        <SceneFigure
          {...{ routine, stage }}
          scene={sceneAt(routine, index, passed)}
          label={t('paiGow.hands.picture')}
        />
      ),
    [index, passed],
  );
  const toggle = (): void => {
    if (running === 'all') setRunning('no');
    else if (isLast && (stills || (elapsed ?? 0) >= scenes * SCENE_MS)) begin(0, 'all');
    else setRunning('all');
  };
  const step = (by: number): void => begin(index + by, stills ? 'no' : 'one');
  return (
    <>
      {picture}
      <div class="hands-bar">
        <div class="hands-captions" aria-live="polite">
          {captions.map((caption, nth) => (
            <p key={nth} aria-hidden={nth !== index}>
              <b>{t('paiGow.hands.stage', { stage: nth + 1, of: captions.length })}</b>
              <span>{caption}</span>
            </p>
          ))}
        </div>
        <div class="hands-buttons">
          <IconButton icon="back" label={t('paiGow.hands.back')} onClick={() => step(-1)} />
          <button type="button" class="button" data-hands-play onClick={toggle}>
            {t(running === 'all' ? 'paiGow.hands.pause' : 'paiGow.hands.play')}
          </button>
          <IconButton icon="next" label={t('paiGow.hands.forward')} onClick={() => step(1)} />
        </div>
      </div>
    </>
  );
}
