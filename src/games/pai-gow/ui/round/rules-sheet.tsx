import type { VNode } from 'preact';
import type { Advice } from '../../../../engine/game';
import { POINTS_OFF } from '../../../../engine/mark';
import { currentLanguage, say, t, tDynamic } from '../../../../i18n';
import { tableLanguage } from '../../../../i18n/table-language';
import { ChipList } from '../../../../play/house-chips/chip-list';
import { OutsideExam } from '../../../../ui/severity-badge';
import { Tabs } from '../../../../ui/tabs';
import { Glossed, Paragraph } from '../../../../ui/glossed';
import { describeBanking, describeProcedure } from '../../course/describe';
import { describeChips } from '../../course/describe-chips';
import { playersMayBank, type House } from '../../procedure/house';
import { dealsPackets } from '../../procedure/method';
import type { Scenario } from '../../procedure/scenario';
import { RankingPage } from '../shared/ranking-page';
import { FeltWordsPage } from './felt-words-page';
import { GesturesPage } from './gestures-page';
import { IncidentsPage } from './incidents-page';
import { SettlingPage } from './settling-page';
import { SideBetsPage } from './side-bets-page';
import { WayPage } from './way-page';
import '../shared/rules.css';

const BY_HAND_ONLY = ['shuffle', 'head-tail', 'shake'];

/** The tab to open for a trainee who is at this step. */
const TAB_FOR: Readonly<Record<string, string>> = {
  bank: 'banking',
  set: 'way',
  'bank-hand': 'banking',
  settle: 'settling',
  'bank-net': 'banking',
  'side-bets': 'side',
};

interface RulesProps {
  readonly house: House;
  readonly scenario: Scenario;
}

/** Sentences that follow one another within a step share its heading. */
function Steps({ sentences }: { sentences: readonly Advice[] }): VNode {
  const steps: { step: string; lines: string[] }[] = [];
  for (const sentence of sentences) {
    if (steps.at(-1)?.step !== sentence.step) steps.push({ step: sentence.step, lines: [] });
    steps.at(-1)?.lines.push(say(sentence));
  }
  return (
    <ol class="procedure">
      {steps.map(({ step, lines }, index) => (
        <li key={index}>
          <b>{tDynamic(`paiGow.step.${step}`)}</b>
          <Glossed text={lines.join(' ')} />
        </li>
      ))}
    </ol>
  );
}

function BankingPage({ house, scenario }: RulesProps): VNode {
  const byMachine = scenario.shuffle === 'machine';
  const absent = dealsPackets({ house, scenario }) ? BY_HAND_ONLY : byMachine ? ['shuffle'] : [];
  const sentences = describeBanking(house).filter(({ step }) => !absent.includes(step));
  if (!playersMayBank(house)) return <Paragraph text={t('paiGow.procedure.noBanking')} />;
  return (
    <>
      <Paragraph text={t('paiGow.screens.banking.about')} />
      <Steps sentences={sentences} />
    </>
  );
}

function ProcedurePage({ house, scenario }: RulesProps): VNode {
  return (
    <>
      <Paragraph text={t('paiGow.screens.procedure.about')} />
      <Steps sentences={describeProcedure(house, scenario.shuffle)} />
      {scenario.chips && <ChipList lines={describeChips(house)} />}
      {!scenario.shift && (
        <OutsideExam>
          <h3>{t('paiGow.screens.procedure.scoringTitle')}</h3>
          <Paragraph text={t('paiGow.screens.procedure.scoring', POINTS_OFF)} />
        </OutsideExam>
      )}
    </>
  );
}

interface SheetProps extends RulesProps {
  readonly advice?: Advice;
  /** The page that a shift adds. */
  readonly shift?: { readonly label: string; readonly page: VNode; readonly opensFirst: boolean };
}

export function Rules({ house, scenario, advice, shift }: SheetProps): VNode {
  return (
    <Tabs
      first={shift?.opensFirst ? 'shift' : advice && TAB_FOR[advice.step]}
      labelOf={(id) => (id === 'shift' ? (shift?.label ?? '') : t(`paiGow.screens.${id}.tab`))}
      tabs={[
        ...(shift ? [{ id: 'shift' as const, content: shift.page }] : []),
        { id: 'procedure', content: <ProcedurePage house={house} scenario={scenario} /> },
        ...(tableLanguage() === currentLanguage() ? [] : [{ id: 'words' as const, content: <FeltWordsPage /> }]),
        {
          id: 'gestures',
          content: <GesturesPage house={house} shuffle={scenario.shuffle} realChips={Boolean(scenario.chips)} />,
        },
        { id: 'ranking', content: <RankingPage wheel={house.wheel} /> },
        { id: 'way', content: <WayPage way={house.way} named={advice?.facts?.rule} /> },
        { id: 'settling', content: <SettlingPage house={house} /> },
        { id: 'banking', content: <BankingPage house={house} scenario={scenario} /> },
        { id: 'incidents', content: <IncidentsPage house={house} shuffle={scenario.shuffle} /> },
        ...(house.fortune || house.sideBets || house.dragonHand
          ? [{ id: 'side' as const, content: <SideBetsPage house={house} /> }]
          : []),
      ]}
    />
  );
}
