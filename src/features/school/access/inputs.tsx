import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { MAX_PASSWORD_LENGTH, MAX_USERNAME_LENGTH, MIN_PASSWORD_LENGTH } from '../../../school/access/fields';
import { isOnLoopback } from './addresses';
import '../../../ui/forms.css';
import './inputs.css';
import '../words/en/access-errors';
import '../words/en/sign-in';

interface InputProps {
  readonly value: string;
  readonly onChange: (value: string) => void;
}

interface RequiredFieldProps extends InputProps {
  readonly name: string;
  readonly label: string;
  readonly longest: number;
  readonly note?: string;
}

/** The browser does not send its form while it is blank. */
export function RequiredField({ name, label, longest, note, value, onChange }: RequiredFieldProps): VNode {
  return (
    <label class="field">
      <b>{label}</b>
      <input
        {...{ name, value }}
        required
        pattern=".*\S.*"
        maxLength={longest}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {note && <small class="quiet">{note}</small>}
    </label>
  );
}

/** With no `onChange` it only shows the name, which a password manager then saves with the password. */
export function UsernameField({ value, onChange }: { value: string; onChange?: (value: string) => void }): VNode {
  return (
    <label class="field">
      <b>{t('signIn.username')}</b>
      <input
        name="username"
        value={value}
        required
        pattern=".*\S.*"
        readOnly={!onChange}
        maxLength={MAX_USERNAME_LENGTH}
        autocomplete="username"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange?.(event.currentTarget.value)}
      />
    </label>
  );
}

export function PasswordField({
  label,
  isNew,
  value,
  onChange,
}: InputProps & { label: string; isNew?: boolean }): VNode {
  const id = useId();
  const [shown, setShown] = useState(false);
  return (
    <div class="field password-field">
      <label for={id}>{label}</label>
      <input
        {...{ id, value }}
        name={isNew ? 'new-password' : 'password'}
        {...(shown ? { type: 'text' } : { type: 'password' })}
        required
        maxLength={MAX_PASSWORD_LENGTH}
        autocomplete={isNew ? 'new-password' : 'current-password'}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <button type="button" class="button" onClick={() => setShown(!shown)}>
        {t(shown ? 'signIn.hide' : 'signIn.show')}
      </button>
      {isNew && <small class="quiet">{t('signIn.passwordRule', { min: MIN_PASSWORD_LENGTH })}</small>}
    </div>
  );
}

export function InClearNotice(): VNode | null {
  if (location.protocol !== 'http:' || isOnLoopback()) return null;
  return (
    <p class="notice" data-in-clear>
      {t('signIn.inClear')}
    </p>
  );
}
