// The page's entry. It is small, so that the catalog and the worker load beside the rest of the script.
import { openAhead } from '../features/catalog/served';
import { listenForHost } from '../features/embedding/greeting';
import { isAtInsights } from '../features/insights/address';
import './styles.css';

if (!isAtInsights()) {
  openAhead();
  listenForHost();
}
void import('./main');
