import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { ActionButton } from '../../../ui/controls';
import { Icon } from '../../../ui/icon';
import { TableText } from '../../../play/table/table-text';
import { roleOf } from './lines';
import type { Question } from './questions';
import { PlayButtons, type Voice } from './voice';

interface QuestionProps {
  readonly question: Question;
  /** It has been missed before. */
  readonly again: boolean;
  readonly voice: Voice;
  readonly onDone: (chosen: string, sawWords: boolean) => void;
}

function Verdict({
  question,
  again,
  chosen,
  onDone,
}: Pick<QuestionProps, 'question' | 'again'> & { chosen: string; onDone: () => void }): VNode {
  const { line, answer, options } = question;
  const right = chosen === answer;
  const fits = options.find(({ text }) => text === chosen)?.fits;
  const root = useRef<HTMLDivElement>(null);
  // Focus goes to the verdict and not to its button, so that a held Enter does not skip it.
  useLayoutEffect(() => {
    root.current?.focus({ preventScroll: true });
    root.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={root} class="listen-verdict" tabIndex={-1} data-verdict={right ? 'right' : 'wrong'}>
      <div>
        <b>{t(`phrasebook.drill.${right ? (again ? 'mended' : 'right') : 'wrong'}`)}</b>
        {!right && <p>{t('phrasebook.drill.answer', { answer })}</p>}
        {question.ask !== 'when' && <p class="small-print">{line.when}</p>}
        {!right && fits && <p class="small-print">{t('phrasebook.drill.chosen', { text: fits })}</p>}
      </div>
      <ActionButton id="go-on" look="primary" onClick={onDone}>
        {t('learn.drill.goOn')}
      </ActionButton>
    </div>
  );
}

export function QuestionCard({ question, again, voice, onDone }: QuestionProps): VNode {
  const { line, ask, answer, options } = question;
  const [asked, setAsked] = useState(false);
  const [given, setGiven] = useState<{ chosen: string; sawWords: boolean }>();
  const wordsShown = asked || voice.status !== 'ready' || voice.failed;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  useLayoutEffect(() => {
    void voice.say(line);
    return voice.stop;
  }, [voice.status]);
  const showWords = (): void => {
    setAsked(true);
    heading.current?.focus({ preventScroll: true });
  };
  const look = (text: string): string | undefined => {
    if (!given) return undefined;
    return text === answer ? 'right' : text === given.chosen ? 'wrong' : 'other';
  };
  return (
    <section class="learn-pair listen" data-ask={ask}>
      <div class="learn-panel">
        <h2 ref={heading} class="eyebrow" tabIndex={-1}>
          {t(`phrasebook.drill.speaker.${roleOf(line.by)}`)}
        </h2>
        <div class="listen-words" aria-live="polite">
          {given || wordsShown ? (
            <p class="phrase-caption" data-caption>
              <TableText words={given ? line : { text: line.text }} language={line.language} />
            </p>
          ) : (
            <ActionButton id="show-words" onClick={showWords}>
              {t('phrasebook.drill.show')}
            </ActionButton>
          )}
        </div>
        <div class="buttons">
          <PlayButtons voice={voice} line={line} />
        </div>
      </div>
      <div class="learn-part">
        <h2>{t(`phrasebook.drill.ask.${ask}`)}</h2>
        <div class="listen-options">
          {options.map(({ text }) => (
            <button
              key={text}
              type="button"
              class="learn-row"
              data-option={look(text) ?? 'open'}
              aria-disabled={given !== undefined}
              onClick={() => setGiven(given ?? { chosen: text, sawWords: wordsShown })}
            >
              <span>{text}</span>
              {look(text) === 'right' && <Icon name="tick" />}
              {look(text) === 'wrong' && <Icon name="close" />}
            </button>
          ))}
        </div>
      </div>
      {given && (
        <Verdict {...{ question, again }} chosen={given.chosen} onDone={() => onDone(given.chosen, given.sawWords)} />
      )}
    </section>
  );
}
