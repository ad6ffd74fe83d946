import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { HeaderBar, Loading } from './skeleton';

const shell: ReactElement = (
  <>
    <HeaderBar />
    <Loading />
  </>
);

/** What the page's HTML shows until its script has run. The build writes it in. */
export const SHELL = renderToStaticMarkup(shell);
