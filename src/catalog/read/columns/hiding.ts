import { headerMatches } from '../headers/header-words';
import type { Profile } from '../profile/profile';
import type { Cells } from '../table/cells';
import type { Layout } from './recognise';
import { namesOf } from './name-columns';

export const isHidden = (cells: Cells | undefined): boolean => cells?.correction?.show === false;

/** The roles whose cells reach shoppers. */
export const SHOWN_ROLES = ['name', 'variant', 'series', 'image', 'link'] as const;

/** Takes out the hidden columns that would reach shoppers other than as an attribute of their own. */
export function withoutHidden(layout: Layout, profile: Profile): Layout {
  if (!layout.columns.some(isHidden)) return layout;
  const roles = { ...layout.roles };
  for (const role of SHOWN_ROLES) if (role !== 'name' && isHidden(roles[role])) delete roles[role];

  const mains = new Set(layout.fields.values());
  const standsIn = (cells: Cells): boolean =>
    !mains.has(cells) &&
    (cells.price !== undefined ||
      profile.fields.some(({ preferred, addends, partOrTotal }) =>
        [preferred?.header, addends, partOrTotal?.header].some((pattern) =>
          headerMatches(pattern, cells.header),
        ),
      ));
  const shown = {
    columns: layout.columns.filter((cells) => !(isHidden(cells) && standsIn(cells))),
    fields: layout.fields,
    alternates: new Map(
      [...layout.alternates].map(([key, others]) => [key, others.filter((cells) => !isHidden(cells))]),
    ),
    roles,
    otherNames: layout.otherNames.filter((cells) => !isHidden(cells)),
  };
  return { ...shown, names: namesOf(shown, profile) };
}

/** Products need their names, so a setting that hides those is not followed. */
export function exposedNames({ roles: { name } }: Layout): string[] {
  if (!isHidden(name)) return [];
  return [
    `In the settings, "${name!.title}" cannot be hidden, as it names the products. Give another column the meaning "name".`,
  ];
}
