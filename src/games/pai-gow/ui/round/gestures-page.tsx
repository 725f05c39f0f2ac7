import type { VNode } from 'preact';
import { t, type KeysUnder } from '../../../../i18n';
import { DefinitionList } from '../../../../ui/definition-list';
import { Paragraph } from '../../../../ui/glossed';
import { playersMayBank, takesCommission, type House } from '../../procedure/house';
import { methodFor, offersBank } from '../../procedure/method';
import type { Scenario } from '../../procedure/scenario';
import '../../words/en/real-chips';

type Shuffle = Scenario['shuffle'];

type GestureOf<Key> = Key extends `${infer Id}.name` ? Id : never;
type Gesture = GestureOf<KeysUnder<'paiGow.screens.gestures'>>;

function dealingGestures(house: House, shuffle: Shuffle): Gesture[] {
  const { hands, number, shoe, shuffler } = methodFor(house, shuffle);
  const stub: Gesture[] = house.stubSearch ? ['stub', 'search'] : ['stub'];
  if (hands === 'packets') return ['shuffle', 'machine', 'packet', ...stub];
  const gestures: Gesture[] = ['shuffle'];
  if (shoe) gestures.push('shoe');
  if (shuffler) gestures.push('shuffler');
  const numbering: Gesture[] = number === 'dice' ? ['cup', 'lid'] : ['generator'];
  if (hands === 'cards') gestures.push(...numbering, 'cards', ...stub);
  else gestures.push('deal', ...stub, 'head', 'tail', ...numbering, 'deliver');
  return number === 'dice' ? [...gestures, 'away'] : gestures;
}

/** The gestures that a round can need in this house, with this shuffle. */
export function gesturesOf(house: House, shuffle: Shuffle): Gesture[] {
  const byHand = shuffle === 'hand';
  const gestures: Gesture[] = [...dealingGestures(house, shuffle), 'refuse', 'dead', 'set', 'settle', 'pay', 'gather'];
  if (playersMayBank(house)) {
    if (offersBank(house)) gestures.push('offerBank');
    gestures.push('marker', 'houseBet');
    if (byHand && house.cut === 'banker-first') gestures.push('bankersCut');
    if (methodFor(house, shuffle).number === 'dice') gestures.push('bankersShake');
    gestures.push('bankersHand', 'pool');
  }
  if (house.fortune) gestures.push('fortune', 'envy');
  if (house.dragonHand) gestures.push('dragon');
  return [...gestures, 'player', 'fold', 'keyboard'];
}

interface Entry {
  readonly term: string;
  readonly meaning: string;
}

function chipEntry(gesture: GestureOf<KeysUnder<'paiGow.realChips.gestures'>>): Entry {
  return {
    term: t(`paiGow.realChips.gestures.${gesture}.name`),
    meaning: t(`paiGow.realChips.gestures.${gesture}.how`),
  };
}

/** With real chips, their own gestures take the place of counting out a sum. */
function entriesFor(gesture: Gesture, house: House, realChips: boolean): Entry[] {
  if (realChips && gesture === 'pool') return [chipEntry(gesture)];
  if (realChips && gesture === 'pay') {
    const handling = (['read', 'pull', 'sizeIn', 'prove', 'pay'] as const).map(chipEntry);
    return takesCommission(house) || playersMayBank(house) ? [...handling, chipEntry('change')] : handling;
  }
  const meaning = t(`paiGow.screens.gestures.${gesture}.how`, { case: house.passes });
  return [{ term: t(`paiGow.screens.gestures.${gesture}.name`), meaning }];
}

interface GesturesPageProps {
  readonly house: House;
  readonly shuffle: Shuffle;
  readonly realChips?: boolean;
}

export function GesturesPage({ house, shuffle, realChips = false }: GesturesPageProps): VNode {
  return (
    <>
      <Paragraph text={t('paiGow.screens.gestures.about')} />
      <DefinitionList
        class="terms"
        items={gesturesOf(house, shuffle).flatMap((gesture) => entriesFor(gesture, house, realChips))}
      />
    </>
  );
}
