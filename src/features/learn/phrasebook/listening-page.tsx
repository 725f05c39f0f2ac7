import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { stream } from '../../../engine/random';
import type { Phrasebook } from '../../../game-api/phrasebook';
import { t } from '../../../i18n';
import { randomSeed } from '../../../storage/browser/random-id';
import { ActionButton } from '../../../ui/controls';
import { PathButton } from '../../../ui/path-button';
import { LearnPage } from '../page';
import type { Study } from '../study';
import { answerRun, startRun, wasMissed, type DrillRun } from './drill-run';
import { LineList } from './line-list';
import { QuestionCard } from './question-card';
import { makeQuestions } from './questions';
import { useVoice, VoiceNotice, type Voice } from './voice';

function Actions({ label, onStart }: { label: string; onStart: () => void }): VNode {
  return (
    <div class="buttons">
      <ActionButton id="start" look="primary" onClick={onStart}>
        {label}
      </ActionButton>
      <PathButton path={['phrasebook']}>{t('place.phrasebook.name')}</PathButton>
    </div>
  );
}

function Summary({ run, voice, onStart }: { run: DrillRun; voice: Voice; onStart: () => void }): VNode {
  const { total, missed, byEar } = run;
  const figures = [
    { name: 'firstTime', right: total - missed.length } as const,
    ...(voice.status === 'ready' ? [{ name: 'byEar', right: byEar } as const] : []),
  ];
  return (
    <>
      <dl class="drill-figures">
        {figures.map(({ name, right }) => (
          <div key={name}>
            <dt>{t(`phrasebook.drill.${name}`)}</dt>
            <dd data-figure={name}>{t('itemOf', { item: right, of: total })}</dd>
          </div>
        ))}
      </dl>
      <Actions label={t('learn.drill.again')} onStart={onStart} />
      {missed.length > 0 && (
        <section class="learn-part">
          <h2 class="eyebrow">{t('learn.drill.misses')}</h2>
          <LineList lines={missed.map(({ line }) => line)} voice={voice} />
        </section>
      )}
    </>
  );
}

export function ListeningPage({ study, book }: { study: Study; book: Phrasebook }): VNode {
  const language = study.roundUi.table.language();
  const voice = useVoice(language);
  const random = useMemo(() => stream(randomSeed(), 'listening'), []);
  const [run, setRun] = useState<DrillRun>();
  const question = run?.waiting[0];
  const heard = voice.status === 'ready';
  // Only English spells a number out. In another language, the caption would be the answer.
  const start = (): void => setRun(startRun(makeQuestions(book, language, heard || language === 'en', random)));

  let about = t('phrasebook.drill.about');
  if (run && question) about = t('phrasebook.drill.progress', { done: run.total - run.waiting.length, of: run.total });
  else if (run) about = t(run.missed.length > 0 ? 'phrasebook.drill.missed' : 'learn.drill.clean');
  return (
    // A new key moves the focus to the heading, when the summary comes.
    <LearnPage
      key={Boolean(question)}
      study={study}
      place="phrasebook"
      title={t('phrasebook.drill.title')}
      about={about}
    >
      <VoiceNotice voice={voice} />
      {!run && (
        <Actions label={t(heard ? 'phrasebook.drill.start' : 'phrasebook.drill.startReading')} onStart={start} />
      )}
      {run && question && (
        <QuestionCard
          key={run.answers}
          question={question}
          again={wasMissed(run, question)}
          voice={voice}
          onDone={(chosen, sawWords) => setRun(answerRun(run, chosen, sawWords, random))}
        />
      )}
      {run && !question && <Summary run={run} voice={voice} onStart={start} />}
    </LearnPage>
  );
}
