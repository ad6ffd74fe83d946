import clsx from 'clsx';
import type { ReactElement } from 'react';
import { front, shopLogo } from '../store/catalog/front';
import { Logo } from '../ui/logo';

export function Brand(): ReactElement {
  return (
    <p className="flex min-w-7 items-center gap-2 text-lg font-bold tracking-tight">
      {shopLogo ? (
        // Most logos are drawn for white.
        <img
          src={shopLogo}
          alt=""
          className="h-8 max-w-40 min-w-0 rounded-md bg-[#fff] object-contain p-0.5"
        />
      ) : (
        <Logo className="size-7 shrink-0" />
      )}
      <span className={clsx('truncate', (shopLogo ?? !front.name) && 'max-sm:sr-only')}>
        {front.name ?? 'Weighup'}
      </span>
    </p>
  );
}
