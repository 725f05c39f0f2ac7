import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Authorization } from '../pin-record';
import { hasPin, storedPin } from '../pin-store';
import { ChoosePinForm } from './choose-form';
import { GuessForm } from './guess-form';
import { LostPinForm } from './lost-form';

type PinStage = 'pin' | 'code' | 'lost' | Authorization;

function firstStep(): PinStage {
  return hasPin() ? 'pin' : { by: 'first' };
}

interface PinFormProps {
  readonly onDone: () => void;
  readonly onCancel?: (() => void) | undefined;
}

/** Asks for the PIN, or has one chosen if there is none yet. It leads on to both ways of resetting it. */
export function PinForm({ onDone, onCancel }: PinFormProps): VNode {
  const [step, setStep] = useState(firstStep);
  const restart = (): void => setStep(firstStep());
  if (step === 'pin') {
    const forgot = (): void => setStep(storedPin()?.recovery ? 'code' : 'lost');
    return <GuessForm key={step} kind={step} onRight={() => onDone()} onLost={forgot} onCancel={onCancel} />;
  }
  if (step === 'code') {
    const reset = (code: string): void => setStep({ by: 'code', code });
    return <GuessForm key={step} kind={step} onRight={reset} onLost={() => setStep('lost')} onCancel={restart} />;
  }
  if (step === 'lost') return <LostPinForm onDone={onDone} onCancel={restart} />;
  return (
    <ChoosePinForm
      authorization={step}
      onDone={onDone}
      onExpired={restart}
      onCancel={step.by === 'first' ? onCancel : restart}
    />
  );
}

interface PinGateProps {
  readonly children?: ComponentChildren;
  readonly onUnlock?: () => void;
  readonly onCancel?: () => void;
}

/** Shows its children once the PIN is given, or chosen if there is none yet. It asks again each time it is mounted. */
export function PinGate({ children, onUnlock, onCancel }: PinGateProps): VNode {
  const [open, setOpen] = useState(false);
  if (open) return <>{children}</>;
  const unlock = (): void => {
    setOpen(true);
    onUnlock?.();
  };
  return <PinForm onDone={unlock} onCancel={onCancel} />;
}
