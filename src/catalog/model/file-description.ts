import type { FileReading } from './file-reading';

/** How a file was opened: 'Excel, sheet "Retail"'. */
export function describeFile({
  format,
  sheets,
  guessedEncoding,
}: Pick<FileReading, 'format' | 'sheets' | 'guessedEncoding'>): string {
  const sheet = sheets?.[0] && `sheet "${sheets[0]}"`;
  return [format, sheet, guessedEncoding && `encoding guessed as ${guessedEncoding}`]
    .filter(Boolean)
    .join(', ');
}
