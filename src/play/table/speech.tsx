import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoundState, Speech } from '../../engine/game';
import type { RoundSession } from '../../engine/round-session';
import type { RoundUi } from '../../game-api/round-ui';
import { say } from '../../i18n';
import { readingTime } from '../../i18n/format';

const MAX_BUBBLES = 2;
const LINGER_MS = 1500;

/** Bubbles hide the felt, so a new one replaces the trainee's own words, and any that it repeats. */
function outlasts(old: Speech, next: Speech): boolean {
  return old.by !== 'dealer' && say(old) !== say(next);
}

/** What is said at the table, each line for as long as it takes to read. */
export function SpeechBubbles({ roundUi, session }: { roundUi: RoundUi; session: RoundSession }): VNode {
  const [lines, setLines] = useState<readonly { id: string; speech: Speech }[]>([]);
  useLayoutEffect(() => {
    const addLines = ({ said, actions }: Pick<RoundState, 'said' | 'actions'>): void =>
      said.forEach((speech, index) => {
        const line = { id: `${actions}-${index}`, speech };
        setLines((shown) => [...shown.filter((old) => outlasts(old.speech, speech)), line].slice(-MAX_BUBBLES));
        const remove = (): void => setLines((shown) => shown.filter((each) => each !== line));
        setTimeout(remove, readingTime(say(speech)) + LINGER_MS);
      });
    setLines([]);
    // A resumed round may open on a player's request. The dealer's last call is left out, as it would look like an
    // answer.
    const { said, actions } = session.state;
    addLines({ said: said.filter(({ by }) => by !== 'dealer'), actions });
    return session.listen(addLines);
  }, [session]);
  return (
    <div class="speech" role="log" aria-live="polite">
      {lines.map(({ id, speech }) => (
        <p key={id} class={typeof speech.by === 'number' ? 'player' : speech.by}>
          <b>{roundUi.table.speakerName(speech.by)}</b> {say(speech)}
        </p>
      ))}
    </div>
  );
}
