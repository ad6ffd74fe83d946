import { useScales } from '../../components/wording/use-naming';
import { restateNeed } from '../../store/restate';
import { useScreen } from '../../store/visit/screen';
import { useVisit } from '../../store/visit/use-visit';
import { allOf } from '../../ui/sentence';
import { describeLapse } from '../needs/lesson-wording';

export interface LapseOffer {
  sentence: string;
  keep: () => void;
}

export function useLapse(): LapseOffer | null {
  const { lapsed } = useScreen();
  const { react } = useVisit();
  const scaleOf = useScales();
  if (lapsed.length === 0) return null;
  return {
    sentence: `To show you more, ${allOf(lapsed.map((lapse) => describeLapse(lapse, scaleOf)))}.`,
    keep: () => react(lapsed.map(({ attribute, was }) => restateNeed(attribute, was))),
  };
}
