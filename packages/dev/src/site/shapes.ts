// What a declaration is, as told by its type: TypeDoc calls an engine and a bot alike a variable.
import { DeclarationReflection, type ReferenceType, ReflectionKind, type SomeType } from 'typedoc';

/** The named types that a type consists of: itself, or each part of an intersection. */
export function referencesIn(type: SomeType | undefined): ReferenceType[] {
  if (type?.type === 'intersection') return type.types.flatMap(referencesIn);
  return type?.type === 'reference' ? [type] : [];
}

/** The declarations that give a type its members and signatures. */
function declarationsOf(type: SomeType | undefined): DeclarationReflection[] {
  if (type?.type === 'reflection') return [type.declaration];
  if (type?.type === 'intersection') return type.types.flatMap(declarationsOf);
  const target = type?.type === 'reference' && type.reflection;
  return target instanceof DeclarationReflection ? [target, ...declarationsOf(target.type)] : [];
}

export function membersOf({ type }: DeclarationReflection): DeclarationReflection[] {
  return declarationsOf(type).flatMap(({ children = [] }) => children);
}

export function isCallable({ type }: DeclarationReflection): boolean {
  return declarationsOf(type).some(({ signatures }) => signatures !== undefined);
}

export function isEngine(declaration: DeclarationReflection): boolean {
  const names = membersOf(declaration).map(({ name }) => name);
  return declaration.kindOf(ReflectionKind.Variable) && names.includes('init') && names.includes('step');
}
