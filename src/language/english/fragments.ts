// Parts that the word lists share. As there, "_" stands for the space.
const REALLY = '(?:(?:really|much|that|too|very|so|even|particularly|super|necessarily)_)*';
export const DONT = `(?:dont|do_not|doesnt|does_not|wont|will_not|wouldnt|would_not)_(?:think_(?:i|ill|id)_)?${REALLY}`;
export const ISNT = `(?:isnt|arent|not|no|never)_${REALLY}`;
export const ENDS = '(?=_[,.;!)]|$)';
