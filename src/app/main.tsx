import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { keepInHostsView } from '../features/embedding/host';
import { followHistory } from '../features/history/follow-history';
import { isAtInsights } from '../features/insights/address';
import { followTrails } from '../features/trails/follow-trails';
import { queryClient } from '../features/visit/query-client';
import { guardDialogs } from '../ui/guard-dialogs';
import { ErrorBoundary } from './error-boundary';
import { Shop } from './shop';

const Insights = lazy(async () => ({
  default: (await import('../features/insights/insights-page')).InsightsPage,
}));

if (!isAtInsights()) {
  followHistory();
  followTrails();
  keepInHostsView();
  guardDialogs();
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <ErrorBoundary>
        {isAtInsights() ? (
          <Suspense>
            <Insights />
          </Suspense>
        ) : (
          <Shop />
        )}
      </ErrorBoundary>
    </QueryClientProvider>
  </StrictMode>,
);
