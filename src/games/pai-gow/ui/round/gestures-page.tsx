import type { VNode } from 'preact';
import { t, tDynamic } from '../../../../i18n';
import { DefinitionList } from '../../../../ui/definition-list';
import { playersMayBank, type House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';

type Shuffle = Scenario['shuffle'];

const DEALING: Readonly<Record<Shuffle, readonly string[]>> = {
  hand: ['shuffle', 'deal', 'stub', 'head', 'tail', 'cup', 'lid', 'deliver', 'away'],
  machine: ['shuffle', 'machine', 'packet', 'stub'],
};

/** The gestures that can be due in this house, with this shuffle. */
export function gesturesOf(house: House, shuffle: Shuffle): string[] {
  const byHand = shuffle === 'hand';
  const banking = [
    'marker',
    'houseBet',
    ...(byHand && house.cut === 'banker-first' ? ['bankersCut'] : []),
    ...(byHand ? ['bankersShake'] : []),
    'bankersHand',
    'pool',
  ];
  return [
    ...DEALING[shuffle],
    ...['refuse', 'dead', 'set', 'settle', 'pay', 'gather'],
    ...(playersMayBank(house) ? banking : []),
    ...(house.fortune ? ['fortune', 'envy'] : []),
    ...(house.dragonHand ? ['dragon'] : []),
    ...['player', 'fold', 'keyboard'],
  ];
}

export function GesturesPage({ house, shuffle }: { house: House; shuffle: Shuffle }): VNode {
  return (
    <>
      <p>{t('paiGow.screens.gestures.about')}</p>
      <DefinitionList
        class="terms"
        items={gesturesOf(house, shuffle).map((gesture) => ({
          term: tDynamic(`paiGow.screens.gestures.${gesture}.name`),
          meaning: tDynamic(`paiGow.screens.gestures.${gesture}.how`, { case: house.passes }),
        }))}
      />
    </>
  );
}
