import { expect, test } from 'vitest';
import { programsInText } from './programs';

const block = (code: string, language = 'ts') => [`\`\`\`${language}`, code, '```'];
const page = (...lines: string[]) => programsInText('page.md', lines.join('\n'));

test("a page's ts and js blocks are one program, on the lines that they have in the page", () => {
  const programs = page('# Title', ...block('one();'), ...block('ls', 'sh'), ...block('two();', 'js'));
  expect(programs).toEqual([{ name: 'page.md', code: '\n\none();\n\n\n\n\n\ntwo();\n' }]);
});

test('a name that a page imports twice is imported once', () => {
  const [{ code }] = page(...block("import { a } from 'x';"), ...block("import {\n  a,\n  type B,\n} from 'x';"));
  expect(code.replace(/\s+/g, ' ')).toBe(" import { a } from 'x'; import { type B, } from 'x'; ");
});

test('each example is a program by itself', () => {
  const lines = ['Counts.', '@example', ...block('one();'), '@example', ...block('two();')];
  const source = ['/**', ...lines.map((line) => ` * ${line}`), ' */'].join('\n');
  expect(programsInText('count.ts', source)).toEqual([
    { name: 'count.ts:3', code: '\n\n\n\none();\n' },
    { name: 'count.ts:7', code: '\n\n\n\n\n\n\n\ntwo();\n' },
  ]);
});
