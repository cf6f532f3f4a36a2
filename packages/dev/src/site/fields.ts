// How the fields of a type are shown.
import { type DefaultThemeRenderContext, IntersectionType, JSX, ReflectionKind, type SomeType } from 'typedoc';

const h = JSX.createElement;

/** Each of these has, or holds, the fields of its last type argument. */
const WRAPPERS = ['Readonly', 'Partial', 'NoInfer', 'Record'];

function unwrap(type: SomeType): SomeType {
  if (type.type === 'typeOperator' && type.operator === 'readonly') return unwrap(type.target);
  if (type.type === 'array') return unwrap(type.elementType);
  if (type.type === 'intersection') return new IntersectionType(type.types.map(unwrap));
  const wrapped = type.type === 'reference' && WRAPPERS.includes(type.name) && type.typeArguments?.at(-1);
  return wrapped ? unwrap(wrapped) : type;
}

/** TypeDoc leaves out the comments of fields inside `readonly {…}[]` or `Record<string, {…}>`. */
export function showWrappedFields(context: DefaultThemeRenderContext): void {
  const { commentTags, typeDeclaration, typeDetailsIfUseful } = context;
  context.typeDeclaration = (owner, type) => typeDeclaration(owner, unwrap(type));
  context.typeDetailsIfUseful = (owner, type) => typeDetailsIfUseful(owner, type && unwrap(type));
  // For a field within a field, TypeDoc asks for nothing but the comment.
  context.commentTags = (field) => {
    const type = field.isDeclaration() && field.parent?.kindOf(ReflectionKind.TypeLiteral) && field.type;
    if (!type || type.type === 'reflection') return commentTags(field);
    return h(JSX.Fragment, null, commentTags(field), context.typeDetailsIfUseful(field, type));
  };
}

/** Nearly every field is read-only, and an interface's outline already lists them all. */
export function dropRepetition(context: DefaultThemeRenderContext): void {
  const nothing = h(JSX.Fragment, null);
  context.reflectionFlags = ({ flags }) => (flags.isOptional ? h('code', { class: 'tsd-tag' }, 'optional') : nothing);
  context.index = () => nothing;
}
