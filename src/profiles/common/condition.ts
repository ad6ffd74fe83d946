// Not `anyWord`, which knows only Latin letters.
import { anyWord, anyOf, type Pattern } from '../../catalog/model/pattern';
import type { Field } from '../../catalog/read/profile/field';

const USED = `(?<!\\w)${anyOf(`used, pre[ -]?owned, second[ -]?hand, for parts, nearly new, gebraucht, wie neu, neuwertig,
  occasion, comme neuf, usado, seminuevo, como nuevo, usato, używany, bekas, tweedehands, begagnad, б/у, 中古, 二手, 중고`)}(?!\\w)`;
const REFURBISHED = [
  anyOf('refurb, repasovan, восстановлен, 整備済, 翻新, 리퍼'),
  `\\b${anyOf(`renewed, recertified, reconditi, reacondicionad, ricondizionat, generalüberholt, recondicionad,
    odnowion, poleasingow, rekondisi, yenilenmi`)}`,
].join('|');
const OPEN_BOX = `\\b${anyOf('open(?:ed)?[ _-]?box, ex[ -]?demo, ex[ -]?display, b-ware')}`;
const NEW = `^(?:brand )?new|^${anyWord('neu, neuf, nuevo, nuovo, novo, nieuw, nowy, baru, sıfır, yeni')}`;

/** What counts only as a whole cell. The numbers are eBay's. */
const wholeCell = (list: string): Pattern => `^${anyOf(list)}$`;

export const condition: Field = {
  attribute: {
    key: 'condition',
    label: 'Condition',
    noun: 'condition',
    kind: 'ordered',
    better: 'higher',
    importance: 2,
    noticeable: 0,
    wording: {
      lower: { title: 'are not new', button: 'More used' },
      higher: { title: 'are in newer condition', button: 'Newer condition' },
    },
  },
  reader: 'spelling',
  headers: [/^(?:(?:item|product) )?condition$/.source, /\b(?:condition|status|state|estado|etat)\b/.source],
  spellings: [
    ['Used', `${USED}|^like new|${wholeCell('2750, 3000, 4000, 5000, 6000, 7000')}`],
    ['Refurbished', `${REFURBISHED}|${wholeCell('2000, 2010, 2020, 2030, 2500')}`],
    ['Open box', `${OPEN_BOX}|${wholeCell('1500, 1750')}`],
    ['New', `${NEW}|${wholeCell('1000, nový, ny, новый, 新品, 全新, 새상품')}`],
  ],
  respellings: [
    [/\b(?:never|not|non)[ -](?:used|refurb)/.source, ''],
    [/^.*schema\.org\/(\w+)Condition$/.source, '$1'],
    [/^(?:brand )?new\W+(?:other|with defects)|^(?:brand )?new.*open.?box/.source, 'open box'],
  ],
  mentions: [REFURBISHED, OPEN_BOX, USED],
  checkedAgainstName: true,
  unmarked: { text: 'new', unlessWritten: NEW, marksInNames: true },
};
