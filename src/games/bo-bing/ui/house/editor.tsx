import type { VNode } from 'preact';
import type { FormProps } from '../../../../game-api/house-ui';
import { say, t, tDynamic } from '../../../../i18n';
import { NumberField, RadioGroup, Section } from '../../../../ui/fields';
import { describeProcedure } from '../../course/describe';
import { HOUSES, isTournament, type House } from '../../procedure/house';
import { RULE_SETS } from '../../rules/throws';
import { CustomsForm, withCustom } from './customs-form';

export function Editor({ house, change, errors }: FormProps<House>): VNode {
  const set = (changes: Partial<House>): void => change((old) => ({ ...old, ...changes }));
  const wordsOf = (
    name: 'rules' | 'timed' | 'skipAfterOut',
  ): { name: string; label: string; words: (value: unknown) => string } => ({
    name,
    label: t(`boBing.house.${name}.label`),
    words: (value) => tDynamic(`boBing.house.${name}.${String(value)}`),
  });
  return (
    <>
      <Section id="rules" title={t('boBing.house.title')}>
        <div class="fields">
          <RadioGroup
            {...wordsOf('rules')}
            values={RULE_SETS}
            value={house.rules}
            // The other fields are reset, so that a hidden field cannot keep an invalid value.
            onChange={(rules) =>
              change((old) => withCustom({ ...old, ...HOUSES[rules], name: old.name }, 'clockwise', false))
            }
          />
          {isTournament(house) ? (
            <RadioGroup
              {...wordsOf('timed')}
              values={[true, false]}
              value={house.minutes !== null}
              onChange={(timed) => set({ minutes: timed ? HOUSES.tournament.minutes : null })}
            />
          ) : (
            <RadioGroup
              {...wordsOf('skipAfterOut')}
              values={[false, true]}
              value={house.skipAfterOut}
              onChange={(skipAfterOut) => set({ skipAfterOut })}
            />
          )}
          {isTournament(house) && house.minutes !== null && (
            <NumberField
              name="minutes"
              label={t('boBing.house.minutes.label')}
              value={house.minutes}
              error={errors.has('minutes') && t('boBing.house.minutes.fault')}
              onChange={(minutes) => set({ minutes })}
            />
          )}
        </div>
      </Section>
      <CustomsForm house={house} change={change} errors={errors} />
      {!errors.has('minutes') && (
        <Section id="reads" title={t('boBing.house.reads')}>
          <ol>
            {describeProcedure(house).map((line) => (
              <li key={line.key}>{say(line)}</li>
            ))}
          </ol>
        </Section>
      )}
    </>
  );
}
