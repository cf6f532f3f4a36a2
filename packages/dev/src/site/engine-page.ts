// An engine is a variable, for which TypeDoc shows a type and no more. This shows what can be done with it.
import { DeclarationReflection, type DefaultThemeRenderContext, JSX, type ReferenceType } from 'typedoc';
import { membersOf, referencesIn } from './shapes';

const h = JSX.createElement;

function section(context: DefaultThemeRenderContext, title: string, ...content: JSX.Children[]): JSX.Element {
  const id = context.slugger.slug(title);
  context.page.pageHeadings.push({ link: `#${id}`, text: title });
  return h('section', { class: 'tsd-panel tsd-typography engine' }, h('h2', { id }, title), ...content);
}

function methodRow(context: DefaultThemeRenderContext, method: DeclarationReflection): JSX.Element {
  const parameters = method.signatures?.[0].parameters ?? [];
  const names = parameters.map(({ name, flags }) => (flags.isOptional ? `${name}?` : name));
  const call = h('a', { href: context.urlTo(method) }, h('code', null, `${method.name}(${names.join(', ')})`));
  return h(JSX.Fragment, null, h('dt', null, call), h('dd', null, context.commentShortSummary(method)));
}

function typeRows(context: DefaultThemeRenderContext, { reflection, typeArguments = [] }: ReferenceType) {
  const parameters = (reflection instanceof DeclarationReflection && reflection.typeParameters) || [];
  return typeArguments.map((type, index) =>
    h(JSX.Fragment, null, h('dt', null, parameters[index].name), h('dd', null, context.type(type))),
  );
}

export function engineSections(context: DefaultThemeRenderContext, engine: DeclarationReflection): JSX.Element {
  const methods = membersOf(engine).filter(({ signatures, flags }) => signatures && !flags.isOptional);
  const [contract] = referencesIn(engine.type).sort(
    (a, b) => (b.typeArguments?.length ?? 0) - (a.typeArguments?.length ?? 0),
  );
  const methodRows = methods.map((method) => methodRow(context, method));
  return h(
    JSX.Fragment,
    null,
    section(context, 'Methods', h('dl', null, methodRows)),
    section(context, 'Types', h('dl', null, typeRows(context, contract))),
  );
}
