// The pictures in a world's screens/ folder.
import { failCommand } from '../../failure';
import { encodingOf, readBytes } from '../../files/read';
import type { Terminal } from '../line';
import { filesIn, readerFor } from '../world/folder';
import { fitPicture } from './fit';
import { type Picture, parsePicture } from './picture';

const FILE_NAMES = ['opening.ans', 'opening.asc', 'welcome.ans', 'welcome.asc'];
const LARGEST_PICTURE = 256 * 1024;

export type Occasion = 'opening' | 'welcome';

/** By file name, in lower case. */
export type Gallery = ReadonlyMap<string, Picture>;

function readPicture(path: string, name: string): Picture {
  if (!FILE_NAMES.includes(name)) failCommand(`the door shows only ${FILE_NAMES.join(', ')}`);
  const bytes = readBytes(path);
  if (bytes.length > LARGEST_PICTURE) failCommand(`it is larger than the limit of ${LARGEST_PICTURE} bytes`);
  if (encodingOf(bytes) !== 'utf-8') failCommand('it is in UTF-16. Save it as CP437 or UTF-8');
  return parsePicture(bytes);
}

/** Reads all that it can. A bad file is named among the problems and left out. */
export function readGallery(folder: string): { gallery: Gallery; problems: string[] } {
  const gallery = new Map<string, Picture>();
  const problems: string[] = [];
  const reading = readerFor(problems);
  for (const { path, name } of filesIn(folder, 'screens')) {
    const key = name.toLowerCase();
    reading(path, () => gallery.set(key, readPicture(path, key)));
  }
  return { gallery, problems };
}

/** The best picture that the terminal can show, ready to send. */
export function pictureFor(gallery: Gallery, occasion: Occasion, terminal: Terminal): string | undefined {
  const pictures = (terminal.ansi ? ['ans', 'asc'] : ['asc']).flatMap(
    (kind) => gallery.get(`${occasion}.${kind}`) ?? [],
  );
  return pictures.map((picture) => fitPicture(picture, terminal)).find((text) => text !== undefined);
}
