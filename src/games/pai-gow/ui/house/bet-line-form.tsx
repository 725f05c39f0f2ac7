import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Change, FieldErrors } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { NumberField, RadioGroup, Select } from '../../../../ui/fields';
import type { Condition } from '../../rules/bet-conditions';
import { ACE, rankIndex, RANKS } from '../../rules/cards';
import { lineCodes, readsSetting, type BetLine, type SideBetTable } from '../../rules/side-bet';
import { handsPossible, MAX_CONDITIONS, mayAskBoth, paysPossible } from '../../rules/side-bet-schema';
import { lineName } from '../../words/bet-lines';
import { withOptional } from '../../../../ui/optional-field';

const PARTS = ['seven', 'high', 'low', 'sparePair'] as const;
const JOKERS = ['either', 'with', 'without'] as const;
const FIRST_AMOUNT = { odds: 1, sum: 1000, share: 10 } as const;

export function withPays(line: BetLine, pays: BetLine['pays']): BetLine {
  const { when, both, envy } = line;
  const kept = { when, ...(both && { both }), ...(envy !== undefined && { envy }) };
  return pays === 'push' ? { ...kept, pays } : { ...kept, pays, amount: FIRST_AMOUNT[pays] };
}

function inPart({ hand, ranks, joker }: Condition, part: (typeof PARTS)[number]): Condition {
  const cards = part === 'seven' ? {} : part === 'sparePair' ? { sparePair: true as const } : { in: part };
  const possible = handsPossible(cards).includes(hand);
  return { hand: possible ? hand : 'pair', ...cards, ...(ranks && { ranks }), ...(joker && { joker }) };
}

function ConditionForm({
  path,
  condition,
  onChange,
}: {
  path: string;
  condition: Condition;
  onChange: (next: Condition) => void;
}): VNode {
  const { from = 2, to = ACE } = condition.ranks ?? {};
  const setRanks = (ranks: { from: number; to: number }): void =>
    onChange(withOptional(condition, 'ranks', ranks.from === 2 && ranks.to === ACE ? undefined : ranks));
  return (
    <div class="fields narrow">
      <Select
        name={`${path}.hand`}
        label={t('paiGow.betForm.hand')}
        value={condition.hand}
        values={handsPossible(condition)}
        words={(hand) => t(`paiGow.side.hand.${hand === 'pai-gow' && condition.in ? 'no-pair' : hand}`)}
        onChange={(hand) => onChange({ ...condition, hand })}
      />
      <Select<(typeof PARTS)[number]>
        name={`${path}.in`}
        label={t('paiGow.betForm.part.label')}
        value={condition.in ?? (condition.sparePair ? 'sparePair' : 'seven')}
        values={PARTS}
        words={(part) => t(`paiGow.betForm.part.${part}`)}
        onChange={(part) => onChange(inPart(condition, part))}
      />
      <Select<(typeof JOKERS)[number]>
        name={`${path}.joker`}
        label={t('paiGow.betForm.joker.label')}
        value={condition.joker ?? 'either'}
        values={JOKERS}
        words={(joker) => t(`paiGow.betForm.joker.${joker}`)}
        onChange={(joker) => onChange(withOptional(condition, 'joker', joker === 'either' ? undefined : joker))}
      />
      <Select
        name={`${path}.ranks.from`}
        label={t('paiGow.betForm.from')}
        value={from}
        values={RANKS}
        words={rankIndex}
        onChange={(rank) => setRanks({ from: rank, to: Math.max(rank, to) })}
      />
      <Select
        name={`${path}.ranks.to`}
        label={t('paiGow.betForm.to')}
        value={to}
        values={RANKS}
        words={rankIndex}
        onChange={(rank) => setRanks({ from: Math.min(rank, from), to: rank })}
      />
    </div>
  );
}

function HandsForm({ path, bet, line, change }: Pick<LineProps, 'path' | 'bet' | 'line' | 'change'>): VNode {
  const setWhen = (when: readonly Condition[]): void =>
    change((old) => withOptional({ ...old, when }, 'both', mayAskBoth({ when }) ? old.both : undefined));
  const room = line.when.length < MAX_CONDITIONS;
  return (
    <>
      {line.when.map((condition, at) => (
        <div key={at} role="group" aria-label={t('paiGow.betForm.condition', { nth: at + 1 })}>
          {at > 0 && <b>{t('paiGow.betForm.and')}</b>}
          <ConditionForm
            path={`${path}.when.${at}`}
            condition={condition}
            onChange={(next) => setWhen(line.when.with(at, next))}
          />
        </div>
      ))}
      <p class="quiet">{t('paiGow.betForm.ranksAbout')}</p>
      {mayAskBoth(line) && (
        <RadioGroup
          name={`${path}.both`}
          label={t('paiGow.betForm.both', { case: bet.reads })}
          value={line.both === true}
          values={[false, true]}
          words={(yes) => t(`paiGow.house.answer.${yes}`)}
          onChange={(yes) => change((old) => withOptional(old, 'both', yes || undefined))}
        />
      )}
      <button
        type="button"
        class="button"
        data-do="condition"
        onClick={() => setWhen(room ? [...line.when, { hand: 'pair', in: 'low' }] : line.when.slice(0, -1))}
      >
        {t(room ? 'paiGow.betForm.addCondition' : 'paiGow.betForm.removeCondition')}
      </button>
    </>
  );
}

interface LineProps {
  readonly path: string;
  readonly bet: SideBetTable;
  readonly line: BetLine;
  readonly change: Change<BetLine>;
  readonly errors: FieldErrors;
  /** How many hands it decides, and what part of each bet it gives back. Unknown while the table has a fault. */
  readonly weight: { readonly hands: number; readonly returns: number } | undefined;
  readonly startsOpen: boolean;
  /** What can be done with the whole line. An action that is not possible now is left out. */
  readonly actions: Readonly<Record<'up' | 'down' | 'remove', (() => void) | false>>;
}

function Weight({ hands, returns, asSet }: NonNullable<LineProps['weight']> & { asSet: boolean }): VNode {
  // A player may set a hand in a way that the house never would.
  if (hands === 0 && asSet) return <small class="quiet">{t('paiGow.betForm.notByWay')}</small>;
  if (hands === 0) return <small class="fault">{t('paiGow.betForm.never')}</small>;
  const facts = { hands: Math.round(hands), percent: (returns * 100).toFixed(2) };
  return <small class="quiet">{t('paiGow.betForm.weight', facts)}</small>;
}

export function LineForm(props: LineProps): VNode {
  const { path, bet, line, change, errors, weight, actions } = props;
  const [open, setOpen] = useState(props.startsOpen);
  const name = lineName(lineCodes(line));
  const label = (column: string): string => name + t('dot') + column;
  return (
    <li data-line={path}>
      <div class="bet-line">
        <button type="button" class="bet-line-name" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span>{name}</span>
          {weight && <Weight {...weight} asSet={bet.reads === 'player' && readsSetting({ lines: [line] })} />}
        </button>
        <Select
          name={`${path}.pays`}
          label={label(t('paiGow.betForm.column.pays'))}
          value={line.pays}
          values={paysPossible(bet)}
          words={(pays) => t(`paiGow.betForm.pays.${pays}`)}
          onChange={(pays) => change((old) => withPays(old, pays))}
        />
        {line.pays === 'push' ? (
          <span />
        ) : (
          <NumberField
            name={`${path}.amount`}
            label={label(t(`paiGow.betForm.pays.${line.pays}`))}
            value={line.pays === 'sum' || line.amount < 0 ? line.amount : Math.round(line.amount * 100)}
            scale={100}
            error={errors.has(`${path}.amount`) && t(`paiGow.betForm.fault.${line.pays}`)}
            onChange={(value) =>
              change((old) =>
                old.pays === 'push' ? old : { ...old, amount: old.pays === 'sum' || value < 0 ? value : value / 100 },
              )
            }
          />
        )}
        {bet.envyFrom !== undefined && (
          <NumberField
            name={`${path}.envy`}
            label={label(t('paiGow.house.pays.envy'))}
            value={line.envy ?? 0}
            scale={100}
            error={errors.has(`${path}.envy`) && t('paiGow.house.pays.fault', { case: 'envy' })}
            onChange={(envy) => change((old) => withOptional(old, 'envy', envy || undefined))}
          />
        )}
      </div>
      {open && (
        <div class="bet-line-more">
          <HandsForm {...props} />
          <div class="buttons">
            {(['up', 'down', 'remove'] as const).map((action) => (
              <button
                key={action}
                type="button"
                class="button"
                data-do={action}
                disabled={!actions[action]}
                onClick={actions[action] || undefined}
              >
                {t(`paiGow.betForm.line.${action}`)}
              </button>
            ))}
          </div>
        </div>
      )}
    </li>
  );
}
