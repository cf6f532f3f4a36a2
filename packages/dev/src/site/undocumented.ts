// What the reference must say about each export. The site does not build while any of it is missing.
import {
  type Comment,
  type DeclarationReflection,
  type ProjectReflection,
  ReflectionKind,
  type SignatureReflection,
  type SomeType,
} from 'typedoc';
import { isCallable, isEngine } from './shapes';

const NOTHING_RETURNED = /^(void|never|Promise<void>|asserts .*)$/;

const hasWords = (parts: Comment['summary'] = []) => parts.some(({ text }) => /\p{L}/u.test(text));

function commentsOf(declaration: DeclarationReflection): Comment[] {
  const literal = declaration.type?.type === 'reflection' ? declaration.type.declaration : undefined;
  const owners = [declaration, ...(declaration.signatures ?? []), ...(literal?.signatures ?? [])];
  return owners.flatMap(({ comment }) => comment ?? []);
}

const hasPurpose = (declaration: DeclarationReflection) =>
  commentsOf(declaration).some(({ summary }) => hasWords(summary));

/** Only a block that is marked as TypeScript or JavaScript is run by the tests. */
function hasExample(declaration: DeclarationReflection): boolean {
  const examples = commentsOf(declaration).flatMap((comment) => comment.getTags('@example'));
  return examples.some(({ content }) => content.some(({ text }) => /^```(ts|js)\n.*\bimport /s.test(text)));
}

/** The fields that are written out in a type, at any depth. */
function fieldsIn(type: SomeType | undefined): DeclarationReflection[] {
  switch (type?.type) {
    case 'reflection':
      return fieldsOf(type.declaration);
    case 'union':
    case 'intersection':
      return type.types.flatMap(fieldsIn);
    case 'reference':
      return (type.typeArguments ?? []).flatMap(fieldsIn);
    case 'array':
      return fieldsIn(type.elementType);
    case 'typeOperator':
      return fieldsIn(type.target);
    default:
      return [];
  }
}

function fieldsOf({ children = [], type }: DeclarationReflection): DeclarationReflection[] {
  const own = children.filter((child) => !child.flags.isInherited && !child.kindOf(ReflectionKind.Constructor));
  return [...own, ...own.flatMap(fieldsOf), ...fieldsIn(type)];
}

/** A tag such as `type: 'tick'` says all that there is to say. */
function* gapsInFields(fields: DeclarationReflection[]): Generator<string> {
  for (const field of fields) {
    if (field.type?.type !== 'literal' && !hasPurpose(field)) yield `a comment on the field ${field.name}`;
  }
}

function* gapsInSignature({ comment, parameters = [], type }: SignatureReflection): Generator<string> {
  for (const parameter of parameters) {
    if (!hasWords(parameter.comment?.summary)) yield `@param ${parameter.name}`;
    yield* gapsInFields(fieldsIn(parameter.type));
  }
  if (!NOTHING_RETURNED.test(`${type}`) && !hasWords(comment?.getTag('@returns')?.content)) yield '@returns';
}

function* gapsInExport(declaration: DeclarationReflection): Generator<string> {
  const isFunction = declaration.kindOf(ReflectionKind.Function);
  const isValue = declaration.kindOf(ReflectionKind.Variable);
  const isRun = isFunction || isEngine(declaration) || (isValue && isCallable(declaration));
  if (!hasPurpose(declaration)) yield 'a purpose';
  if (isRun && !hasExample(declaration)) yield 'an @example in a ts block, with its imports';
  if (isFunction) for (const signature of declaration.signatures ?? []) yield* gapsInSignature(signature);
  else if (!isValue) yield* gapsInFields(fieldsOf(declaration));
}

/** A line for each export whose comments lack something. */
export function undocumentedIn(project: ProjectReflection): string[] {
  const exports = project.getChildrenByKind(ReflectionKind.Module).flatMap(({ children = [] }) => children);
  return exports
    .filter((declaration) => !declaration.isReference())
    .map((declaration) => ({ name: declaration.getFullName(), gaps: [...new Set(gapsInExport(declaration))] }))
    .filter(({ gaps }) => gaps.length > 0)
    .map(({ name, gaps }) => `${name} lacks ${gaps.join('; ')}`);
}
