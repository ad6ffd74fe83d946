// The page's entry. It is small, so that the catalog and the worker load beside the rest of the script.
import { isAtInsights } from '../features/trails/insights-address';
import { openAhead } from '../store/catalog/served';
import { listenForHost } from '../store/embedding/greeting';
import './styles.css';

if (!isAtInsights()) {
  openAhead();
  listenForHost();
}
import('./main').catch(() => {
  // The app's own error screens are in what failed to load.
  const message = Object.assign(document.createElement('p'), {
    role: 'alert',
    className: 'px-6 py-24 text-center',
    textContent: 'This page could not be loaded. Check your connection, then reload. Your visit is kept.',
  });
  document.getElementById('root')!.replaceChildren(message);
});
