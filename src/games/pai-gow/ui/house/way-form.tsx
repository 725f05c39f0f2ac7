import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { RadioGroup } from '../../../../ui/fields';
import type { House } from '../../procedure/house';
import { WAY_NAMES, WAYS } from '../../rules/built-in-house-ways';
import { rankIndex, RANKS } from '../../rules/cards';
import { PAIR_OVER_MADE } from '../../rules/house-way';
import { CELL_ORDER, CELLS, gridIndex, type Cell } from '../../rules/house-way-grid';
import { WHEELS } from '../../rules/ranking';
import { bindFields, changeField } from './bind-fields';
import { CellPainter, type PaintRow } from './cell-painter';

function rowsOf(table: 'twoPair' | 'quads'): PaintRow[] {
  if (table === 'quads') {
    return [{ head: '', cells: RANKS.map((rank, index) => ({ index, name: t('paiGow.house.way.four', { rank }) })) }];
  }
  return RANKS.slice(1)
    .toReversed()
    .map((higher) => ({
      head: rankIndex(higher),
      cells: RANKS.filter((lower) => lower < higher).map((lower) => ({
        index: gridIndex(higher, lower),
        name: t('paiGow.house.way.pairs', { higher, lower }),
      })),
    }));
}

export function WayForm({ house, change, errors }: FormProps<House>): VNode {
  const [brush, setBrush] = useState<Cell>(CELLS.split);
  const changeWay = changeField(change, 'way');
  const way = bindFields(house.way, changeWay, errors, 'way.');
  const yesOrNo = (yes: boolean): string => t(`paiGow.house.answer.${yes}`);
  const current = new Map<string, unknown>(Object.entries(house.way));
  const preset = WAY_NAMES.find((name) =>
    Object.entries(WAYS[name]).every(([key, value]) => key === 'exceptions' || value === current.get(key)),
  );

  const painter = (table: 'twoPair' | 'quads'): VNode => (
    <>
      <h3>{t(`paiGow.house.way.${table}`)}</h3>
      <p class="quiet">{t(`paiGow.screens.way.${table}`)}</p>
      <div class="brushes">
        <RadioGroup
          name={`brush-${table}`}
          label={t('paiGow.house.way.brush')}
          value={brush}
          values={CELL_ORDER}
          words={(cell) => t(`paiGow.screens.cell.${cell}.sign`)}
          note={t(`paiGow.screens.cell.${brush}.means`)}
          onChange={setBrush}
        />
      </div>
      <CellPainter
        name={table}
        columns={table === 'quads' ? RANKS : RANKS.slice(0, -1)}
        rows={rowsOf(table)}
        letters={house.way[table]}
        onPaint={(index) =>
          changeField(changeWay, table)((letters) => letters.slice(0, index) + brush + letters.slice(index + 1))
        }
      />
    </>
  );
  return (
    <>
      <RadioGroup
        name="preset"
        label={t('paiGow.house.way.preset')}
        value={preset}
        values={WAY_NAMES}
        words={(name) => (name ? t(`paiGow.way.${name}`) : '')}
        note={t('paiGow.house.way.presetNote')}
        onChange={(name) => name && changeWay(({ exceptions }) => ({ ...WAYS[name], exceptions }))}
      />
      {painter('twoPair')}
      {painter('quads')}
      <h3>{t('paiGow.house.way.others')}</h3>
      <RadioGroup {...way('pairOverMade')} values={PAIR_OVER_MADE} />
      <div class="fields">
        <RadioGroup {...way('madeOverTwoPair')} values={[false, true]} words={yesOrNo} />
        <RadioGroup {...way('splitFourAces')} values={[false, true]} words={yesOrNo} />
        <RadioGroup {...way('keepFullHouse')} values={[false, true]} words={yesOrNo} />
        <RadioGroup {...bindFields(house, change, errors)('wheel')} values={WHEELS} />
      </div>
    </>
  );
}
