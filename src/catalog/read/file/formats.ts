import { InputError } from '../../model/input-error';
import { parseCsv } from './csv';
import { refusePast } from './limits';
import type { Sheet } from './sheet';
import { decode } from './text';

/** The rows, from 1, and the columns, from 0, that a workbook's sheet hides. */
export interface HiddenCells {
  rows: Set<number>;
  columns: Set<number>;
}

export interface OpenFile {
  format: 'CSV' | 'Excel' | 'JSON' | 'XML';
  sheet: Sheet;
  /** A workbook's sheets, with the one that was read first. */
  sheets?: string[];
  hidden?: HiddenCells;
  guessedEncoding?: string;
}

export interface Opening {
  fileName: string;
  /** How well a row would serve as the header. */
  fit: (cells: string[]) => number;
  /** Further names that a list of products may have. */
  listNames: string[];
  sheet?: string;
  encoding?: string;
  onProgress?: (share: number) => void;
}

const UNREAD_FORMATS: [RegExp, string][] = [
  [/^%PDF/, 'a PDF document'],
  [/^\s*<(?:!doctype html|html|head|body|table)\b/i, 'a web page'],
  [/^\{\\rtf/, 'a text document'],
  // A stray control character in a cell does not make a file binary, but three close together do.
  [/(?:[^\P{Cc}\s\x7f-\x9f](?!\[).{0,15}?){3}/su, 'a binary file'],
];

const UNREAD_SIGNATURES: [number[], string][] = [
  [[0xd0, 0xcf, 0x11, 0xe0], 'an Excel 97 or password-protected workbook'],
  [[0x1f, 0x8b], 'a compressed archive'],
];

/** With or without a comment or a Markdown fence above it, so that it is never taken for cells. */
const JSON_START = /^(?:\s*(?:```|\/[/*]|#).*)?\s*(?:\{\s*["'}]|\[\s*[[\]{"\d])/;

const ZIP = [0x50, 0x4b, 3, 4];

function refuse(format: string | undefined, fileName: string): void {
  if (format) throw new InputError(`${fileName} is ${format}, so save the catalog as CSV or XLSX.`);
}

function bytesOf(content: ArrayBuffer | ArrayBufferView): Uint8Array {
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  // A caller without types may pass a text or a File. `instanceof` would refuse a buffer from another frame.
  if (typeof content?.byteLength === 'number') return new Uint8Array(content);
  throw new TypeError("readCatalog takes a file's bytes, as a Uint8Array or an ArrayBuffer.");
}

/** Tells the format from the content, as names often mislead. Only the CSV reader is loaded up front. */
export async function openFile(content: ArrayBuffer | ArrayBufferView, opening: Opening): Promise<OpenFile> {
  const bytes = bytesOf(content);
  const { fileName } = opening;
  refusePast('megabytes', bytes.length / 1e6, fileName);
  const startsWith = (signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte);
  if (startsWith(ZIP)) return (await import('./workbook')).openWorkbook(bytes, opening);
  refuse(UNREAD_SIGNATURES.find(([signature]) => startsWith(signature))?.[1], fileName);

  const { text, guessedEncoding } = decode(bytes, fileName, opening.encoding);
  return { ...(await openText(text, opening)), guessedEncoding };
}

async function openText(text: string, opening: Opening): Promise<OpenFile> {
  const { fileName } = opening;
  const start = text.slice(0, 1024);
  refuse(UNREAD_FORMATS.find(([signature]) => signature.test(start))?.[1], fileName);
  if (/^\s*<[?!a-z]/i.test(start)) {
    return { format: 'XML', sheet: (await import('./xml')).parseXml(text, fileName) };
  }
  if (JSON_START.test(start)) {
    return { format: 'JSON', sheet: (await import('./json')).parseJson(text, fileName, opening.listNames) };
  }
  return { format: 'CSV', sheet: parseCsv(text, fileName, opening.onProgress) };
}
