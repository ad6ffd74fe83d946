import { Download, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import type { FileToCheck } from '../../../store/importing/import-store';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { FileButton } from '../../../ui/file-button';
import { formatCount, joinWithAnd } from '../../../ui/sentence';
import type { CatalogFacts } from '../../../worker/contract';
import { ColumnList } from './column-list';
import { FileFields } from './file-fields';
import { Findings } from './findings';
import { useDraft } from './use-draft';
import { usePreview } from './use-preview';

function summarise({ size, noun, attributes, report }: CatalogFacts): string {
  const derived = attributes.filter(({ key }) => !report.columns.some(({ attribute }) => attribute === key));
  const read = `${formatCount(size, noun.one, noun.many)} with ${formatCount(attributes.length, 'attribute')}, read as ${report.format}.`;
  if (derived.length === 0) return read;
  return `${read} Names and other cells supply ${joinWithAnd(derived.map((attribute) => attribute.noun))}.`;
}

export function ColumnsDialog({
  fileToCheck,
  onClose,
}: {
  fileToCheck: FileToCheck;
  onClose: () => void;
}): ReactElement {
  const draft = useDraft(fileToCheck);
  const { columns, meanings, facts, fault, reading } = usePreview(fileToCheck, draft.edited);
  const trouble = draft.refusal ?? (reading ? undefined : fault);
  const finish = (): void => {
    onClose();
    if (draft.edited) draft.apply();
  };
  const footer = (
    <div className="flex w-full flex-wrap items-center gap-x-1 gap-y-2">
      {trouble && (
        <p role="alert" className="w-full rounded-lg bg-caution px-3 py-2 text-sm wrap-anywhere">
          {trouble}
        </p>
      )}
      <FileButton
        look="quiet"
        size="small"
        icon={Upload}
        accept=".json"
        className="-ml-2.5"
        onFile={draft.load}
      >
        Load settings
      </FileButton>
      <Button look="quiet" size="small" icon={Download} onClick={draft.download}>
        Download settings
      </Button>
      <Button
        look="primary"
        className="ml-auto max-sm:w-full"
        unavailable={reading || !facts}
        onClick={finish}
      >
        {reading ? 'Reading…' : draft.edited || !facts ? 'Apply and shop' : 'Done'}
      </Button>
    </div>
  );
  return (
    <Dialog
      wide
      title={<span className="wrap-anywhere">Columns of {fileToCheck.source.name}</span>}
      footer={footer}
      onClose={onClose}
    >
      <p aria-live="polite" className="pt-4 text-sm text-muted">
        {facts ? summarise(facts) : 'A catalog needs a column of names and at least one of numbers.'}
      </p>
      <FileFields facts={facts} draft={draft} />
      {facts && (
        <div className="border-line empty:hidden md:mb-4 md:border-b">
          <Findings noun="skipped row" total={facts.skippedRows} listed={facts.report.skipped} />
          <Findings noun="problem cell" total={facts.problemCells} listed={facts.report.problems} />
        </div>
      )}
      <ColumnList columns={columns} meanings={meanings} draft={draft} />
    </Dialog>
  );
}
