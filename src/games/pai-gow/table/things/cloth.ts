import { captionArt } from '../../../../felt/art/controls';
import { PRINT } from '../../../../felt/art/pen';
import { boxAt, shift } from '../../../../felt/geometry';
import type { Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { commissionOf } from '../../procedure/house';
import { placeBeingSet } from '../../procedure/state';
import { JOKER } from '../../rules/cards';
import { clothArt, roomOf, SIGN, signArt, TITLE, titleArt } from '../art/furniture';
import { hasCasinoCards } from '../layout/casino-cards';
import { hasSpotOn } from '../layout/side-spots';
import { printed } from '../printed';
import { labelsHands, word, type TableView } from '../view';

/** The felt, its name, and the sign with the house's limits. */
export function cloth({ layout, state, options }: TableView): Layer {
  const { limits, variant } = state.house;
  const { percent } = commissionOf(state.house);
  const sprites: Sprite[] = [
    { id: 'room', art: roomOf(layout), depth: DEPTH.room, x: layout.width / 2, y: layout.height / 2 },
    { id: 'cloth', art: clothArt(layout), depth: DEPTH.cloth, x: layout.width / 2, y: layout.height / 2 },
    { id: 'sign', art: signArt(word('print.limits'), word('print.range', limits)), depth: DEPTH.props, ...layout.sign },
  ];
  // The label on a player's hand, an Envy button, the coach's note about a joker, or a side bet would lie across it.
  const settingJoker = state.places[placeBeingSet(state) ?? -1]?.hand?.cards.includes(JOKER);
  const marked = hasCasinoCards(state)
    ? [3, 4].some((place) => state.places[place]?.player?.envyButton)
    : labelsHands({ options }) && state.showing !== null;
  const covered = marked || (options.coached && settingJoker);
  if (layout.title && !covered && !hasSpotOn(layout, state, boxAt(layout.title, TITLE.width, TITLE.height))) {
    const terms = printed('print.terms', { case: variant === 'standard' && percent === 0 ? 'free' : variant, percent });
    const art = titleArt(word('print.game', { case: variant }), terms.text);
    const at = shift(layout.title, 0, terms.meaning ? -12 : 0);
    sprites.push({ id: 'title', art, depth: DEPTH.print, ...at });
    if (terms.meaning) {
      const meaning = captionArt(terms.meaning, 13, PRINT);
      sprites.push({ id: 'title-meaning', art: meaning, depth: DEPTH.print, ...shift(at, 0, 35) });
    }
  }
  // The sign has no moves. It is a thing so that a screen reader can read it.
  const box = boxAt(layout.sign, SIGN.width, SIGN.height);
  return { sprites, things: [{ id: 'sign', label: word('thing.sign', limits), box, tap: () => undefined }] };
}
