import type { VNode } from 'preact';
import type { Change, FieldErrors } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { RadioGroup, Select, TextField } from '../../../../ui/fields';
import type { Audit } from '../../rules/audit';
import { ACE, rankIndex, RANKS } from '../../rules/cards';
import {
  CONDITIONS,
  groupsOf,
  MAX_EXCEPTIONS,
  needsMadeHand,
  playsOf,
  SHAPE_NAMES,
  type Exception,
  type HandGroup,
  type RankRange,
  type ShapeName,
} from '../../rules/exceptions';
import { exceptionText } from '../shared/house-way-text';
import { bindFields } from './bind-fields';
import { howOften } from './how-often';

const ANY_RANK: RankRange = { from: 2, to: ACE };

function withShape(exception: Exception, shape: ShapeName): Exception {
  const plays = playsOf(shape);
  const ranks = Object.entries(exception.ranks).filter(([group]) => groupsOf(shape).some((each) => each === group));
  return {
    ...exception,
    shape,
    ranks: Object.fromEntries(ranks),
    low: plays.includes(exception.low) ? exception.low : (plays[0] ?? exception.low),
  };
}

function withRange(exception: Exception, group: HandGroup, range: RankRange): Exception {
  const { [group]: _old, ...others } = exception.ranks;
  const any = range.from === ANY_RANK.from && range.to === ANY_RANK.to;
  return { ...exception, ranks: any ? others : { ...others, [group]: range } };
}

function ExceptionFields({
  exception,
  change,
  errors,
  path,
}: {
  exception: Exception;
  change: Change<Exception>;
  errors: FieldErrors;
  path: string;
}): VNode {
  const field = bindFields(exception, change, errors, path);
  const rangeFields = (group: HandGroup): VNode => {
    const { from, to } = exception.ranks[group] ?? ANY_RANK;
    const set = (range: RankRange): void => change((old) => withRange(old, group, range));
    return (
      <div key={group} class="fields narrow">
        <Select
          name={`${path}${group}.from`}
          label={t('paiGow.house.exceptions.from', { part: group })}
          value={from}
          values={RANKS}
          words={rankIndex}
          onChange={(rank) => set({ from: rank, to: Math.max(rank, to) })}
        />
        <Select
          name={`${path}${group}.to`}
          label={t('paiGow.house.exceptions.to')}
          value={to}
          values={RANKS}
          words={rankIndex}
          onChange={(rank) => set({ from: Math.min(from, rank), to: rank })}
        />
      </div>
    );
  };
  return (
    <div class="fields">
      <TextField {...field('name')} />
      <Select
        {...field('shape')}
        values={SHAPE_NAMES}
        words={(shape) => t(`paiGow.exception.shape.${shape}`)}
        onChange={(shape) => change((old) => withShape(old, shape))}
      />
      {groupsOf(exception.shape).map(rangeFields)}
      <RadioGroup
        {...field('made')}
        values={needsMadeHand(exception.low) ? ['with'] : CONDITIONS}
        value={needsMadeHand(exception.low) ? 'with' : exception.made}
        words={(condition) => t(`paiGow.house.exceptions.${condition}`)}
      />
      <RadioGroup
        {...field('joker')}
        values={CONDITIONS}
        words={(condition) => t(`paiGow.house.exceptions.${condition}`)}
      />
      <Select
        {...field('low')}
        values={playsOf(exception.shape)}
        words={(play) => t(`paiGow.exception.play.${play}`)}
        onChange={(low) => change((old) => ({ ...old, low, made: needsMadeHand(low) ? 'with' : old.made }))}
      />
    </div>
  );
}

function HandCount({ audit, index }: { audit: Audit | null; index: number }): VNode {
  if (!audit) return <p class="quiet">{t('paiGow.house.exceptions.counting')}</p>;
  const hands = audit.exceptions[index] ?? 0;
  const foul = audit.findings.foul.find(({ example }) => example.rule === 'exception' && example.exception === index);
  if (foul) return <p class="fault">{t('paiGow.house.exceptions.fouls', { hands: foul.hands })}</p>;
  if (hands === 0) return <p class="fault">{t('paiGow.house.exceptions.unused')}</p>;
  return <p class="quiet">{t('paiGow.house.exceptions.decides', { often: howOften(hands) })}</p>;
}

interface ExceptionsFormProps {
  readonly exceptions: readonly Exception[];
  readonly change: Change<readonly Exception[]>;
  readonly errors: FieldErrors;
  readonly audit: Audit | null;
}

export function ExceptionsForm({ exceptions, change, errors, audit }: ExceptionsFormProps): VNode {
  const add = (): void =>
    change((old) => [
      ...old,
      {
        name: t('paiGow.house.exceptions.newName', { nth: old.length + 1 }),
        shape: 'two-pair',
        ranks: {},
        made: 'either',
        joker: 'either',
        low: 'lower-pair',
      },
    ]);
  return (
    <>
      {exceptions.map((exception, index) => (
        <div key={index} class="exception" data-exception={index}>
          <ExceptionFields
            exception={exception}
            errors={errors}
            path={`way.exceptions.${index}.`}
            change={(update) => change((old) => old.map((each, at) => (at === index ? update(each) : each)))}
          />
          <p class="reads">{exceptionText(exception)}</p>
          <div class="buttons">
            <HandCount audit={audit} index={index} />
            {index > 0 && (
              <button
                type="button"
                class="button"
                onClick={() => change((old) => old.toSpliced(index, 1).toSpliced(index - 1, 0, exception))}
              >
                {t('paiGow.house.exceptions.earlier')}
              </button>
            )}
            <button type="button" class="button" data-remove onClick={() => change((old) => old.toSpliced(index, 1))}>
              {t('paiGow.house.exceptions.remove')}
            </button>
          </div>
        </div>
      ))}
      <div class="buttons">
        <button
          type="button"
          class="button"
          data-add-exception
          disabled={exceptions.length >= MAX_EXCEPTIONS}
          onClick={add}
        >
          {t('paiGow.house.exceptions.add')}
        </button>
      </div>
    </>
  );
}
