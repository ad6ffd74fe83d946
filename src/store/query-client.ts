import { QueryClient } from '@tanstack/react-query';

// The worker needs no network, and gives the same answer to the same question.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      staleTime: Infinity,
      retry: false,
      refetchOnWindowFocus: false,
      structuralSharing: false,
    },
    mutations: { networkMode: 'always' },
  },
});
