import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Phrasebook } from '../../../game-api/phrasebook';
import { t } from '../../../i18n';
import type { Language } from '../../../i18n/languages';
import { ActionButton } from '../../../ui/controls';
import { PathButton } from '../../../ui/path-button';
import { LearnPage } from '../page';
import type { Study } from '../study';
import { LineList } from './line-list';
import { figureLine, lineOf, roleOf, type Line } from './lines';
import { RunThrough } from './run-through';
import { useVoice, VoiceNotice } from './voice';

const SUMS_OF_A_KIND = 7;

interface Group {
  readonly id: 'dealer' | 'player' | 'floor' | 'figures';
  readonly lines: readonly Line[];
}

function groupsOf({ phrases, figures }: Phrasebook, language: Language): Group[] {
  const lines = phrases.map((phrase) => lineOf(phrase, language));
  const sums = (['bet', 'pay'] as const).flatMap((kind) =>
    figures[kind].slice(0, SUMS_OF_A_KIND).map((sum) => figureLine(kind, sum, language)),
  );
  const groups: Group[] = [
    ...(['dealer', 'player', 'floor'] as const).map((id) => ({
      id,
      lines: lines.filter(({ by }) => roleOf(by) === id),
    })),
    { id: 'figures', lines: [...figures.number.map((number) => figureLine('number', number, language)), ...sums] },
  ];
  return groups.filter((group) => group.lines.length > 0);
}

export function PhrasesPage({ study, book }: { study: Study; book: Phrasebook }): VNode {
  const language = study.roundUi.table.language();
  const voice = useVoice(language);
  const groups = useMemo(() => groupsOf(book, language), [book, language]);
  const [open, setOpen] = useState(groups[0]);
  const [repeating, setRepeating] = useState(false);
  const choose = (group: Group): void => {
    voice.stop();
    setOpen(group);
  };
  return (
    <LearnPage study={study} place="phrasebook" about={t('phrasebook.about', { house: study.houseName })}>
      {!repeating && <VoiceNotice voice={voice} />}
      <div class="learn-part">
        <div class="buttons phrase-groups">
          {groups.map((group) => (
            <button
              key={group.id}
              type="button"
              class="button"
              data-group={group.id}
              aria-pressed={group === open}
              onClick={() => choose(group)}
            >
              {t(`phrasebook.group.${group.id}`)}
            </button>
          ))}
        </div>
        <div class="buttons">
          {voice.status === 'ready' && (
            <ActionButton id="repeat" look="primary" onClick={() => setRepeating(true)}>
              {t('phrasebook.repeat.start')}
            </ActionButton>
          )}
          <PathButton path={['phrasebook', 'listen']}>{t('phrasebook.drill.title')}</PathButton>
        </div>
      </div>
      {open && <LineList lines={open.lines} voice={voice} />}
      {open && repeating && (
        <RunThrough
          title={t(`phrasebook.group.${open.id}`)}
          lines={open.lines}
          voice={voice}
          onClose={() => setRepeating(false)}
        />
      )}
    </LearnPage>
  );
}
