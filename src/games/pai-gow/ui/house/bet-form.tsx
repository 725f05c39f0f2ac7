import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Change, FieldErrors } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { NumberField, RadioGroup, TextField } from '../../../../ui/fields';
import type { House } from '../../procedure/house';
import { ALL_HANDS } from '../../rules/hand-classes';
import { type BetLine, type SideBetTable } from '../../rules/side-bet';
import { linesToCount, returnOn } from '../../rules/side-bet-edge';
import { MAX_LINES, paysPossible } from '../../rules/side-bet-schema';
import { useWorker } from '../worker/use-worker';
import { BetEdge, sampleStake } from './bet-edge';
import { LineForm, withPays } from './bet-line-form';
import { withOptional } from '../../../../ui/optional-field';

function withoutEnvy(bet: SideBetTable): SideBetTable {
  const lines = bet.lines.map((line) => withOptional(line, 'envy', undefined));
  return withOptional({ ...bet, lines }, 'envyFrom', undefined);
}

function asProgressive(bet: SideBetTable, on: boolean): SideBetTable {
  const progressive = on ? { stake: 500, meter: 5_000_000 } : undefined;
  const next = withOptional(withOptional(bet, 'limits', undefined), 'progressive', progressive);
  const lines = bet.lines.map((line) => (paysPossible(next).includes(line.pays) ? line : withPays(line, 'sum')));
  return { ...next, lines };
}

interface BetProps {
  readonly path: string;
  readonly bet: SideBetTable;
  readonly house: House;
  readonly change: Change<SideBetTable>;
  readonly errors: FieldErrors;
}

type Term = 'progressive' | 'limits' | 'cap' | 'envyFrom';

const SWITCHES: Readonly<Record<Term, (bet: SideBetTable, on: boolean) => SideBetTable>> = {
  progressive: asProgressive,
  limits: (bet, on) => withOptional(bet, 'limits', on ? { min: 100, max: 2500 } : undefined),
  cap: (bet, on) => withOptional(bet, 'cap', on ? 5_000_000 : undefined),
  envyFrom: (bet, on) => (on ? { ...bet, envyFrom: 500 } : withoutEnvy(bet)),
};

function TermsForm({ path, bet, house, change, errors }: BetProps): VNode {
  const { progressive, limits, cap, envyFrom } = bet;
  const otherProgressive = !progressive && house.sideBets?.some((each) => each.progressive);
  const offered = { progressive: !otherProgressive, limits: !progressive, cap: true, envyFrom: bet.reads === 'player' };
  const sum = (
    field: 'progressive.stake' | 'progressive.meter' | 'limits.min' | 'limits.max' | 'cap' | 'envyFrom',
    value: number,
    put: (value: number) => Partial<SideBetTable>,
  ): VNode => {
    const cause = errors.get(`${path}.${field}`);
    return (
      <NumberField
        name={`${path}.${field}`}
        label={t(`paiGow.betForm.sum.${field}`)}
        value={value}
        scale={100}
        error={
          cause !== undefined &&
          t('paiGow.betForm.fault.term', { case: field === 'progressive.meter' ? 'meter' : cause })
        }
        onChange={(next) => change((old) => ({ ...old, ...put(next) }))}
      />
    );
  };
  return (
    <>
      <div class="fields narrow">
        {(['progressive', 'limits', 'cap', 'envyFrom'] as const)
          .filter((term) => offered[term])
          .map((term) => (
            <RadioGroup
              key={term}
              name={`${path}.has-${term}`}
              label={t(`paiGow.betForm.has.${term}`)}
              value={bet[term] !== undefined}
              values={[false, true]}
              words={(yes) => t(`paiGow.house.answer.${yes}`)}
              onChange={(on) => change((old) => SWITCHES[term](old, on))}
            />
          ))}
      </div>
      <div class="fields narrow">
        {progressive &&
          sum('progressive.stake', progressive.stake, (stake) => ({ progressive: { ...progressive, stake } }))}
        {progressive &&
          sum('progressive.meter', progressive.meter, (meter) => ({ progressive: { ...progressive, meter } }))}
        {limits && sum('limits.min', limits.min, (min) => ({ limits: { ...limits, min } }))}
        {limits && sum('limits.max', limits.max, (max) => ({ limits: { ...limits, max } }))}
        {cap !== undefined && sum('cap', cap, (value) => ({ cap: value }))}
        {envyFrom !== undefined && sum('envyFrom', envyFrom, (value) => ({ envyFrom: value }))}
      </div>
    </>
  );
}

function LinesForm({ path, bet, house, change, errors }: BetProps): VNode {
  const faults = [...errors.keys()];
  const counted = useWorker({ type: 'bet-lines', of: linesToCount(bet, house) });
  const hands = typeof counted === 'string' ? undefined : counted;
  const sound = !faults.some((field) => field.startsWith(`${path}.`) && !/\.(name|envy|envyFrom)$/.test(field));
  // A line keeps its key as it moves, so that its open form and the focus go with it.
  const [keys, setKeys] = useState(() => bet.lines.map((_, at) => at));
  const [added, setAdded] = useState<number>();
  const rearrange = (how: <T>(items: readonly T[]) => T[]): void => {
    setKeys(how);
    change((old) => ({ ...old, lines: how(old.lines) }));
  };
  const move = (from: number, to: number): (() => void) | false =>
    to in bet.lines &&
    (() => rearrange((items) => items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1))));
  const add = (): void => {
    const key = Math.max(...keys, bet.lines.length) + 1;
    const line = withPays({ when: [{ hand: 'pair' }], pays: 'push' }, bet.progressive ? 'sum' : 'odds');
    setKeys([...keys, key]);
    setAdded(key);
    change((old) => ({ ...old, lines: [...old.lines, line] }));
  };
  const stake = sampleStake(bet);
  const weightOf = (line: BetLine, count: number | undefined): { hands: number; returns: number } | undefined =>
    sound && count !== undefined
      ? { hands: count, returns: (count * returnOn(bet, line, stake)) / ALL_HANDS }
      : undefined;
  return (
    <>
      <p class="quiet">{t('paiGow.betForm.linesAbout')}</p>
      <div class={bet.envyFrom === undefined ? 'bet-lines' : 'bet-lines with-envy'}>
        <div class="bet-line" aria-hidden="true">
          <b>{t('paiGow.house.pays.hand')}</b>
          <b>{t('paiGow.betForm.column.pays')}</b>
          <b>{t('paiGow.betForm.column.amount')}</b>
          {bet.envyFrom !== undefined && <b>{t('paiGow.house.pays.envy')}</b>}
        </div>
        <ol>
          {bet.lines.map((line, at) => (
            <LineForm
              key={keys[at] ?? -at}
              path={`${path}.lines.${at}`}
              bet={bet}
              line={line}
              errors={errors}
              weight={weightOf(line, hands?.[at])}
              startsOpen={added !== undefined && keys[at] === added}
              change={(update) =>
                change((old) => ({ ...old, lines: old.lines.map((each, i) => (i === at ? update(each) : each)) }))
              }
              actions={{
                up: move(at, at - 1),
                down: move(at, at + 1),
                remove: bet.lines.length > 1 && (() => rearrange((items) => items.toSpliced(at, 1))),
              }}
            />
          ))}
        </ol>
      </div>
      <button type="button" class="button" data-do="add-line" disabled={bet.lines.length >= MAX_LINES} onClick={add}>
        {t('paiGow.betForm.addLine')}
      </button>
      {typeof counted === 'string' ? (
        <p class="verdict">{t(`paiGow.house.${counted}`)}</p>
      ) : (
        sound && <BetEdge bet={bet} hands={counted} />
      )}
    </>
  );
}

/** Every term and line of one listed bet. */
export function BetForm(props: BetProps & { onRemove: () => void }): VNode {
  const { path, bet, change, errors, onRemove } = props;
  return (
    <section class="bet-form" data-bet={path} aria-label={bet.name}>
      <header>
        <h3>{bet.name.trim() || t('paiGow.betForm.unnamed')}</h3>
        <button type="button" class="button" data-do="remove-bet" onClick={onRemove}>
          {t('paiGow.betForm.remove')}
        </button>
      </header>
      <div class="fields">
        <TextField
          name={`${path}.name`}
          label={t('paiGow.betForm.name')}
          value={bet.name}
          error={errors.has(`${path}.name`) && t('paiGow.betForm.fault.name')}
          onChange={(name) => change((old) => ({ ...old, name }))}
        />
        <RadioGroup
          name={`${path}.reads`}
          label={t('paiGow.betForm.reads.label')}
          value={bet.reads}
          values={['player', 'dealer'] as const}
          words={(reads) => t(`paiGow.betForm.reads.${reads}`)}
          onChange={(reads) => change((old) => ({ ...(reads === 'dealer' ? withoutEnvy(old) : old), reads }))}
        />
      </div>
      <TermsForm {...props} />
      <LinesForm {...props} />
    </section>
  );
}
