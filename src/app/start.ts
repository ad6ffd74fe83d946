// The page's entry. It is small, so that the catalog and the worker load beside the rest of the script.
import { openShopAhead } from '../features/catalog/shop';
import { isAtInsights } from '../features/insights/address';
import './styles.css';

if (!isAtInsights()) openShopAhead();
void import('./main');
