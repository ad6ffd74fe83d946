import { ChartScatter, Heart, ListOrdered, Search, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../ui/button';
import { useMappable } from '../components/use-mappable';
import { useOverlay } from '../store/overlay';
import { useSaved } from '../store/visit/use-saved';

interface Props {
  opens: string;
  icon: LucideIcon;
  label: string;
  className?: string;
  children?: ReactNode;
}

function Tool({ opens, label, children, ...rest }: Props): ReactElement {
  const { open } = useOverlay();
  return (
    <Button {...rest} look="quiet" size="small" aria-haspopup="dialog" onClick={() => open(opens)}>
      <span className="max-lg:sr-only">{label}</span> {children}
    </Button>
  );
}

/** The header's ways into the overlays. On a phone, the list and the map are in the bar at the foot. */
export function Tools(): ReactElement {
  const { saved } = useSaved();
  const hasMap = useMappable().length > 0;
  return (
    <>
      <Tool opens="search" icon={Search} label="Search" />
      <Tool opens="list" icon={ListOrdered} label="List" className="max-md:hidden" />
      {hasMap && <Tool opens="map" icon={ChartScatter} label="Map" className="max-md:hidden" />}
      <Tool opens="saved" icon={Heart} label="Saved" className="relative">
        {saved.length > 0 && (
          <span className="min-w-4.5 rounded-full bg-accent px-1 text-xs leading-4.5 font-semibold text-on-accent tabular-nums max-sm:absolute max-sm:-top-1 max-sm:-right-0.5">
            {saved.length}
          </span>
        )}
      </Tool>
    </>
  );
}
