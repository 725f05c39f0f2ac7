import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { readingTime } from '../../../i18n/format';
import { ActionButton } from '../../../ui/controls';
import { Sheet } from '../../../ui/sheet';
import { Caption } from './line-list';
import type { Line } from './lines';
import { VoiceNotice, type Voice } from './voice';

/** A learner needs this many times a line's reading time to say it. */
const TIME_TO_REPEAT = 2;

interface Place {
  readonly index: number;
  readonly stage: 'listen' | 'say' | 'paused' | 'finished';
}

interface RunThroughProps {
  readonly title: string;
  readonly lines: readonly Line[];
  readonly voice: Voice;
  readonly onClose: () => void;
}

/** Says each line in turn, and leaves time to repeat it. */
export function RunThrough({ title, lines, voice, onClose }: RunThroughProps): VNode {
  const [place, setPlace] = useState<Place>({ index: 0, stage: 'listen' });
  const [slow, setSlow] = useState(false);
  const { index, stage } = place;
  const line = lines[index];
  const goTo = (next: number): void =>
    setPlace(next < lines.length ? { index: Math.max(0, next), stage: 'listen' } : { index, stage: 'finished' });

  useLayoutEffect(() => {
    if (!line || stage === 'paused' || stage === 'finished') return;
    if (stage === 'say') {
      const timer = setTimeout(() => goTo(index + 1), readingTime(line.text) * TIME_TO_REPEAT);
      return () => clearTimeout(timer);
    }
    let wanted = true;
    void voice.say(line, slow).then((ending) => {
      if (wanted) setPlace({ index, stage: ending === 'finished' ? 'say' : 'paused' });
    });
    return () => {
      wanted = false;
      voice.stop();
    };
  }, [place, slow]);

  const action = stage === 'finished' ? 'again' : stage === 'paused' ? 'resume' : 'pause';
  const act = (): void =>
    action === 'pause' ? setPlace({ index, stage: 'paused' }) : goTo(action === 'again' ? 0 : index);
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="run-through" data-stage={stage}>
        <p class="small-print">{t('phrasebook.repeat.about')}</p>
        <VoiceNotice voice={voice} />
        <div class="run-through-line">
          <p class="eyebrow">{t('itemOf', { item: index + 1, of: lines.length })}</p>
          {line && <Caption line={line} />}
          <p class="quiet">{line?.when}</p>
        </div>
        <p class="run-through-stage" role="status">
          {t(`phrasebook.repeat.${stage}`)}
        </p>
        <div class="buttons">
          <ActionButton id="back" onClick={() => goTo(index - 1)}>
            {t('back')}
          </ActionButton>
          <ActionButton id="pause" look="primary" onClick={act}>
            {t(`phrasebook.repeat.${action}`)}
          </ActionButton>
          <ActionButton id="next" onClick={() => goTo(index + 1)}>
            {t('phrasebook.repeat.next')}
          </ActionButton>
          <button type="button" class="button" data-do="slower" aria-pressed={slow} onClick={() => setSlow(!slow)}>
            {t('phrasebook.slow')}
          </button>
        </div>
      </div>
    </Sheet>
  );
}
