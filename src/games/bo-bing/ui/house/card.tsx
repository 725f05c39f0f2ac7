import type { VNode } from 'preact';
import { say, t } from '../../../../i18n';
import { describeProcedure } from '../../course/describe';
import type { House } from '../../procedure/house';
import { ThrowsTable } from '../shared/throws-table';

export function Card({ house }: { house: House }): VNode {
  return (
    <>
      <h3>{t('boBing.screens.procedure.tab')}</h3>
      <ol>
        {describeProcedure(house).map((line) => (
          <li key={line.key}>{say(line)}</li>
        ))}
      </ol>
      <h3>{t('boBing.screens.throws.tab')}</h3>
      <ThrowsTable house={house} />
    </>
  );
}
