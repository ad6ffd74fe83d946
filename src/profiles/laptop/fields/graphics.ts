import { anyWord } from '../../../catalog/model/pattern';
import type { Field } from '../../../catalog/read/profile/field';
import { FAMILY, GENERATION, MODEL, VARIANT } from '../parts/estimate';
import { APPLE_ELSEWHERE, ENTRY_PROCESSOR, NOTHING, UP_TO } from './processor';
const CARD =
  /nvidia|geforce|quadro|[rg]t ?x|\bgt ?\d|radeon|firepro|\b(?:rx|mx|arc|r[579] m)|\d{3}mx|\b[apt]\d{3,4}\b|\b[1-5]0[5-9]0|gpu/
    .source;

const BUILT_IN =
  /gra[fp]|gpu|radeon|vega|iris|hd ?\d|\b(?:arc|xe|uhd|m\d)|\d0m\b|adreno|mali|powervr|snapdragon/.source;

export const gpu: Field<'graphics'> = {
  attribute: {
    key: 'gpu',
    label: 'Graphics',
    noun: 'graphics speed',
    kind: 'number',
    style: 'score',
    defines: true,
    better: 'higher',
    importance: 2,
    noticeable: 0.2,
    wording: {
      lower: { title: 'have slower graphics', button: 'Slower graphics' },
      higher: { title: 'have faster graphics', button: 'Faster graphics' },
    },
  },
  reader: 'graphics',
  headers: [
    /^(?:gpu|graphics?|video card)(?: ?(?:card|model|name|processor|coprocessor))?$/.source,
    /gpu|graphic|\b(?:video|vga)\b/.source,
  ],
  notHeaders: anyWord('brand, company, manufacturer, memory, ram, vram, gb, camera'),
  preferred: {
    header: /\b(?:dedicated|discrete|dgpu)\b|^(?:gpu|graphics) 2$|^second(?:ary)? (?:gpu|graphics)/.source,
    says: CARD,
  },
  context: 'cpu',
  signature: /\b(?:geforce|radeon|[rg]tx|iris|graphics)\b/.source,
  described: true,
  unmistakable: /geforce|quadro|\b[rg]tx\W{0,2}a?\d{3}|radeon\W{0,2}(?:rx|pro)\b/.source,
  family: /(?<=[rg]tx |mx ?|rx )\w+/.source,
  mentions: ['.+'],
  choices: UP_TO,
  mentionedIn: /^(?:graphics?|gpu|video) memory$/.source,
  refinedBy: {
    [FAMILY]: `${CARD}|${BUILT_IN}`,
    [GENERATION]: CARD,
    [MODEL]: /\d\W*(?:ti|super|ada|max)|\d\d0 ?[msx]|rtx pro/.source,
    [VARIANT]: NOTHING,
  },
  clashes: [
    // Shops also write "Integrated" for a card that is soldered on, so only strong ones are doubted.
    {
      atLeast: 40,
      detail: /geforce|quadro|rtx|radeon (?:rx|pro)/.source,
      header: /^(?:graphics?|gpu|video)(?: card)? type$/.source,
      says: /^(?:integrated|on-?board|shared)(?: graphics)?$/.source,
    },
    { atLeast: 70, attribute: 'cpu', says: `${ENTRY_PROCESSOR}|\\dU$` },
    APPLE_ELSEWHERE,
    // Intel's built-in graphics come only with its own processors.
    {
      detail: /^(?:iris|u?hd graphics|intel)/.source,
      attribute: 'cpu',
      says: /^(?:apple|ryzen|athlon|snapdragon)/.source,
    },
  ],
  unmarked: {
    text: 'integrated',
    unlessWritten: /integrated|\b(?:u?hd|iris|apple|radeon graphics|none)\b/.source,
    // Laptops for games or heavy work, and processors that are not sold without a card.
    unlessSuggested: `${anyWord(`gam(?:ing|er), workstation, dedi[ck]\\w+, discrete, nvidia, [rg]tx, legion, loq, rog, tuf,
      nitro, predator, omen, victus, alienware, katana, cyborg, raider, aorus, razer, zbook, precision`)}|\\dHX|游戏|ゲーミング|게이밍|игров`,
    unlessPossible: /\dH[SKQ]?\b|\bHX\b/.source,
  },
};
