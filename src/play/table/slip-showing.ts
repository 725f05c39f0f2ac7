import { signal, type Signal } from '@preact/signals-core';
import { useLayoutEffect } from 'preact/hooks';
import type { RoundState } from '../../engine/game';
import type { RoundSession } from '../../engine/round-session';
import type { Box, SlipToShow } from '../../felt/table';
import { useSignalValue } from '../../ui/use-signal-value';

/** What passes between the cards that explain a round's slips, and the table that shows them. */
interface SlipChannel {
  readonly slips: Signal<readonly SlipToShow<RoundState>[]>;
  /** Where on the table the showing is. It is empty while there is none. */
  readonly boxes: Signal<readonly Box[]>;
}

const channels = new WeakMap<RoundSession, SlipChannel>();

export function slipChannelOf(session: RoundSession): SlipChannel {
  const channel = channels.get(session) ?? { slips: signal([]), boxes: signal([]) };
  channels.set(session, channel);
  return channel;
}

interface SlipShowing {
  /** What a card must not cover. It is empty if none of the slips can be shown. */
  readonly boxes: readonly Box[];
  readonly playAgain: () => void;
}

/** Has the table show the first of these slips that it can. A new array plays it anew, so keep the array the same. */
export function useSlipShowing(session: RoundSession, slips: readonly SlipToShow<RoundState>[]): SlipShowing {
  const channel = slipChannelOf(session);
  const play = (): void => void (channel.slips.value = [...slips]);
  useLayoutEffect(() => {
    if (slips.length === 0) return;
    play();
    return () => {
      if (channel.slips.peek()[0] === slips[0]) channel.slips.value = [];
    };
  }, [channel, slips]);
  return { boxes: useSignalValue(channel.boxes), playAgain: play };
}
