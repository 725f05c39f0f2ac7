import type { VNode } from 'preact';
import { t, type KeysUnder } from '../../../../i18n';
import { DefinitionList } from '../../../../ui/definition-list';
import { Paragraph } from '../../../../ui/glossed';
import { playersMayBank, type House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';

type Shuffle = Scenario['shuffle'];

type GestureOf<Key> = Key extends `${infer Id}.name` ? Id : never;
type Gesture = GestureOf<KeysUnder<'paiGow.screens.gestures'>>;

const DEALING: Readonly<Record<Shuffle, readonly Gesture[]>> = {
  hand: ['shuffle', 'deal', 'stub', 'head', 'tail', 'cup', 'lid', 'deliver', 'away'],
  machine: ['shuffle', 'machine', 'packet', 'stub'],
};

/** The gestures that a round can need in this house, with this shuffle. */
export function gesturesOf(house: House, shuffle: Shuffle): Gesture[] {
  const byHand = shuffle === 'hand';
  const gestures: Gesture[] = [...DEALING[shuffle], 'refuse', 'dead', 'set', 'settle', 'pay', 'gather'];
  if (playersMayBank(house)) {
    gestures.push('marker', 'houseBet');
    if (byHand && house.cut === 'banker-first') gestures.push('bankersCut');
    if (byHand) gestures.push('bankersShake');
    gestures.push('bankersHand', 'pool');
  }
  if (house.fortune) gestures.push('fortune', 'envy');
  if (house.dragonHand) gestures.push('dragon');
  return [...gestures, 'player', 'fold', 'keyboard'];
}

export function GesturesPage({ house, shuffle }: { house: House; shuffle: Shuffle }): VNode {
  return (
    <>
      <Paragraph text={t('paiGow.screens.gestures.about')} />
      <DefinitionList
        class="terms"
        items={gesturesOf(house, shuffle).map((gesture) => ({
          term: t(`paiGow.screens.gestures.${gesture}.name`),
          meaning: t(`paiGow.screens.gestures.${gesture}.how`, { case: house.passes }),
        }))}
      />
    </>
  );
}
