import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Move } from '../../engine/game';
import type { CallButton, Keypad } from '../../game-api/round-ui';
import { t } from '../../i18n';
import { tableLanguage } from '../../i18n/table-language';
import { focusIsLost, moveFocusByArrow, useFocusOnOpen } from '../../ui/focus';
import { IconButton } from '../../ui/icon';
import { TableText } from './table-text';
import './many-calls.css';

export function sameMove(a: Move, b: Move | null): boolean {
  if (!b) return false;
  const other = new Map(Object.entries(b));
  return Object.entries(a).every(([name, value]) => other.get(name) === value);
}

interface KeysProps {
  readonly keypad: Keypad<Move>;
  readonly hint: Move | null;
  readonly onCall: (move: Move) => void;
  readonly onClose: () => void;
}

function Keys({ keypad, hint, onCall, onClose }: KeysProps): VNode {
  // Focus goes to the pad and not to a key, so that a held Enter calls nothing.
  const root = useFocusOnOpen<HTMLDivElement>();
  return (
    <div
      ref={root}
      class="keypad"
      role="group"
      tabIndex={-1}
      aria-label={t('play.keypad')}
      onKeyDown={(event) => (event.key === 'Escape' ? onClose() : moveFocusByArrow(event))}
    >
      {keypad.keys.map((key) => (
        <button
          key={key}
          type="button"
          class={sameMove(keypad.move(key), hint) ? 'key pulse' : 'key'}
          data-key={key}
          onClick={() => onCall(keypad.move(key))}
        >
          {key}
        </button>
      ))}
      <IconButton icon="close" label={t('close')} onClick={onClose} />
    </div>
  );
}

interface CallsProps {
  readonly calls: readonly CallButton<Move>[];
  readonly keypad: Keypad<Move> | null;
  readonly keypadOpen: boolean;
  /** The move being shown to the trainee. If it is a call, its button pulses. */
  readonly hint: Move | null;
  readonly onCall: (move: Move) => void;
  readonly onKeypad: (open: boolean) => void;
}

/** The buttons for calls. All are always shown, so that the bar does not give the answer away. */
export function Calls({ calls, keypad, keypadOpen, hint, onCall, onKeypad }: CallsProps): VNode {
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!keypadOpen) return;
    return () => queueMicrotask(() => focusIsLost() && opener.current?.focus({ preventScroll: true }));
  }, [keypadOpen]);
  const call = (move: Move): void => {
    onKeypad(false);
    onCall(move);
  };
  return (
    <>
      {calls.map(({ id, label, meaning, move }) => (
        <button
          key={id}
          type="button"
          class={`button${meaning ? ' two-lines' : ''}${sameMove(move, hint) ? ' pulse' : ''}`}
          data-call={id}
          onClick={() => call(move)}
        >
          {meaning ? <TableText words={{ text: label, meaning }} language={tableLanguage()} /> : label}
        </button>
      ))}
      {keypad && (
        <button
          ref={opener}
          type="button"
          class="button"
          data-call="number"
          aria-expanded={keypadOpen}
          onClick={() => onKeypad(!keypadOpen)}
        >
          {t('play.callNumber')}
        </button>
      )}
      {keypad && keypadOpen && <Keys keypad={keypad} hint={hint} onCall={call} onClose={() => onKeypad(false)} />}
    </>
  );
}
