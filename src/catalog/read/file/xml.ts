import { Parser } from 'htmlparser2';
import { InputError } from '../../model/input-error';
import { refusePast } from './limits';
import { type Entry, entrySheet } from './records';
import type { Sheet } from './sheet';

const PRODUCT = /^(?:item|entry|product|offer|shopitem)$/i;

interface Element {
  attributes: Record<string, string>;
  text: string;
  children: Map<string, unknown[]>;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Where a feed has both `title` and `g:title`, Google's counts. */
function entryOf({ children }: Element): Entry {
  const members = [...children].sort(([a], [b]) => +a.includes(':') - +b.includes(':'));
  return Object.fromEntries(
    members.map(([name, values]) => [localName(name), values.length > 1 ? values : values[0]]),
  );
}

function valueOf(element: Element): unknown {
  const { attributes, text, children } = element;
  if (children.size > 0) return entryOf(element);
  const { name, unit, currency, href } = attributes;
  return name || unit || currency ? { name, unit, currency, value: text } : text.trim() || href;
}

/** Of the elements that follow one of their own name, the one with the most different fields. */
function recordName(text: string, fileName: string): string | undefined {
  const fields = new Map<string, Set<string>>();
  const repeated = new Set<string>();
  const open: string[] = [];
  let closed: string | undefined;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (name === closed) repeated.add(name);
        closed = undefined;
        fields.get(open.at(-1) ?? '')?.add(name);
        if (!fields.has(name)) fields.set(name, new Set(Object.keys(attributes)));
        refusePast('levels of nesting', open.push(name), fileName);
      },
      onclosetag() {
        closed = open.pop();
      },
    },
    { xmlMode: true },
  );
  parser.write(text);
  const sizeOf = (name: string): number => fields.get(name)!.size;
  return [...repeated].filter((name) => sizeOf(name) > 1).sort((a, b) => sizeOf(b) - sizeOf(a))[0];
}

/** The outermost elements that pass the test. It throws an `InputError` where the text ends among them. */
function entriesIn(text: string, fileName: string, isProduct: (name: string) => boolean): Entry[] {
  const entries: Entry[] = [];
  const open: Element[] = [];
  let depth = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        refusePast('levels of nesting', ++depth, fileName);
        if (open.length > 0 || isProduct(name)) {
          open.push({ attributes, text: '', children: new Map() });
        }
      },
      ontext(piece) {
        if (open.length > 0) open.at(-1)!.text += piece;
      },
      onclosetag(name) {
        depth--;
        const element = open.pop();
        if (!element) return;
        const siblings = open.at(-1)?.children;
        if (!siblings)
          refusePast('rows', entries.push({ ...element.attributes, ...entryOf(element) }), fileName);
        else if (siblings.has(name)) siblings.get(name)!.push(valueOf(element));
        else siblings.set(name, [valueOf(element)]);
      },
    },
    { xmlMode: true },
  );
  parser.write(text);
  if (entries.length > 0 && depth > 0)
    throw new InputError(`${fileName} looks cut off: it ends after product ${entries.length}.`);
  return entries;
}

/** The items of an RSS feed, the entries of an Atom feed, or the products of any XML that lists them. */
export function parseXml(text: string, fileName: string): Sheet {
  let entries = entriesIn(text, fileName, (name) => PRODUCT.test(localName(name)));
  if (entries.length === 0) {
    const record = recordName(text, fileName);
    entries = entriesIn(text, fileName, (name) => name === record);
  }
  if (entries.length === 0) throw new InputError(`${fileName} is XML with no complete product in it.`);
  return entrySheet(entries, fileName);
}
