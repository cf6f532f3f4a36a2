// XML as a tree, within limits. The parser expands no entity that a document declares, and fetches no DTD.
import { printable, requireText, tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { SaxesParser } from 'saxes';

/** Room for three layers of the largest maze with an element for each tile, which is the longest way to save one. */
const LONGEST_TEXT = 4_000_000;
const MOST_ELEMENTS = 200_000;
const MOST_ATTRIBUTES = 256;
const DEEPEST = 64;

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  text: string;
}

/** The document's root element. */
export function parseXml(text: string): XmlElement {
  requireText(text, 'text', 'XML', LONGEST_TEXT);
  const xml = text.trimStart();
  if (xml === '') fail('invalid-file', '', 'the text is empty', 'XML');
  if (xml.startsWith('{')) fail('invalid-file', '', 'this is JSON; read it with fromTiled, from stepcade/maze', 'XML');
  const skippedLines = text.slice(0, text.length - xml.length).split('\n').length - 1;

  const parser = new SaxesParser();
  const failHere = (problem: string) => fail('invalid-file', `line ${skippedLines + parser.line}`, problem, 'XML');
  const document: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [document];
  const current = () => open[open.length - 1];
  const addText = (characters: string) => {
    current().text += characters;
  };
  let count = 0;
  let attributeCount = 0;
  parser.on('attribute', () => {
    if (++attributeCount > MOST_ATTRIBUTES)
      tooLarge(`An element has more than the limit of ${MOST_ATTRIBUTES} attributes`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    attributeCount = 0;
    if (++count > MOST_ELEMENTS) tooLarge(`The XML holds more than the limit of ${MOST_ELEMENTS} elements`);
    if (open.length > DEEPEST) tooLarge(`The XML nests deeper than the limit of ${DEEPEST} levels`);
    const element = { name, attributes: { ...attributes }, children: [], text: '' };
    current().children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('doctype', (doctype) => {
    const [declaration] = /<!(?:ENTITY|ATTLIST)/.exec(doctype) ?? [];
    if (declaration) failHere(`${declaration}> declarations are not read; save the file with Tiled`);
  });
  parser.on('error', ({ message }) => failHere(printable(message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100))));
  parser.write(xml).close();
  return document.children[0];
}
