import { useCatalog } from '../../store/catalog/use-catalog';
import { isImported } from '../../store/catalog/source';
import { currentVisit } from '../../store/visit/stored-visit';
import { toLink } from '../../store/storage/link';
import { useMutation } from '@tanstack/react-query';

export interface Sharing {
  link: string;
  /** What whoever follows the link should know. */
  caveats: string[];
  copy: () => void;
  copying: 'idle' | 'pending' | 'success' | 'error';
}

export function useShare(): Sharing {
  const catalog = useCatalog();
  const { fragment, whole } = toLink(currentVisit(catalog));
  const link = new URL(fragment, location.href).href;
  const { mutate, status } = useMutation({ mutationFn: async () => navigator.clipboard.writeText(link) });
  const caveats = [
    !whole &&
      'This visit is too long for a link, so the link holds your needs and weights without the steps.',
    isImported(catalog.source) &&
      `The link does not carry ${catalog.source.name}. Whoever follows it needs the same file.`,
  ];
  return {
    link,
    caveats: caveats.filter((caveat) => caveat !== false),
    copy: () => mutate(),
    copying: status,
  };
}
