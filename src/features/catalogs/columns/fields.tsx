import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

const LONGEST_SETTING = 80;

interface Props {
  label: string;
  value: string | undefined;
  onChange: (value: string) => void;
  /** Set where a heading above already names it on a wide screen. */
  underHeading?: boolean;
}

function Labelled({
  label,
  underHeading,
  children,
}: Pick<Props, 'label' | 'underHeading'> & { children: ReactNode }): ReactElement {
  return (
    <label className="flex min-w-0 flex-col gap-1">
      <span className={clsx('text-xs text-muted', underHeading && 'md:sr-only')}>{label}</span>
      {children}
    </label>
  );
}

export function SelectField({
  value = '',
  onChange,
  children,
  ...naming
}: Props & { children: ReactNode }): ReactElement {
  return (
    <Labelled {...naming}>
      <select value={value} onChange={({ target }) => onChange(target.value)} className="field">
        {children}
      </select>
    </Labelled>
  );
}

/** It reports a change only when the typing is done, since each one reads the file again. */
export function TextField({ value = '', onChange, ...naming }: Props): ReactElement {
  const commit = ({ value: typed }: HTMLInputElement): void => {
    if (typed.trim() !== value) onChange(typed.trim());
  };
  return (
    <Labelled {...naming}>
      <input
        // Set in place, where a new element would lose the focus.
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = value;
        }}
        maxLength={LONGEST_SETTING}
        onBlur={({ target }) => commit(target)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget)}
        className="field"
      />
    </Labelled>
  );
}
