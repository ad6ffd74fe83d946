import { Share2 } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { onDemand } from '../../components/on-demand';

const ShareView = onDemand(async () => (await import('./share-dialog')).ShareView);

export function ShareButton(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" size="small" icon={Share2} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="max-lg:sr-only">Share</span>
      </Button>
      <Suspense>{open && <ShareView onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
