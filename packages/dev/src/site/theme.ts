// TypeDoc's own theme, but a page opens with what a thing is for and how to use it, and its types come after.
import {
  type DeclarationReflection,
  DefaultTheme,
  type DefaultThemeRenderContext,
  JSX,
  type PageEvent,
  type Reflection,
  ReflectionKind,
} from 'typedoc';
import { engineSections } from './engine-page';
import { dropRepetition, showWrappedFields } from './fields';
import { isEngine } from './shapes';

const h = JSX.createElement;

/** The part of a declaration that carries its comment. */
const leadOf = (model: Reflection): Reflection => (model.isDeclaration() && model.signatures?.[0]) || model;

function examplesOf(context: DefaultThemeRenderContext, { comment }: Reflection): JSX.Element[] {
  return (comment?.getTags('@example') ?? []).map((tag) => {
    tag.skipRendering = true;
    const title = tag.name ? `Example: ${tag.name}` : 'Example';
    const code = h(JSX.Raw, { html: context.markdown(tag.content) });
    return h('div', { class: 'tsd-comment tsd-typography' }, h('h4', null, title), code);
  });
}

function leadWithPurpose(context: DefaultThemeRenderContext): void {
  const { reflectionTemplate, commentSummary } = context;
  context.reflectionTemplate = (page) => {
    const { model } = page;
    if (!model.kindOf([ReflectionKind.Function, ReflectionKind.Variable, ReflectionKind.TypeAlias])) {
      return reflectionTemplate(page);
    }
    const lead = leadOf(model);
    const opening = h('section', { class: 'tsd-panel' }, commentSummary(lead), examplesOf(context, lead));
    context.commentSummary = (reflection) => (reflection === lead ? undefined : commentSummary(reflection));
    const sections = model.isDeclaration() && isEngine(model) && engineSections(context, model);
    return h(JSX.Fragment, null, opening, sections, reflectionTemplate(page));
  };
}

function kindOf(declaration: DeclarationReflection): string {
  if (isEngine(declaration)) return 'Engine';
  if (declaration.kindOf(ReflectionKind.Variable)) return 'Constant';
  return ReflectionKind.singularString(declaration.kind);
}

/** A title is a name and what it names, without type parameters or flags. */
function shortenTitles(context: DefaultThemeRenderContext): void {
  const { header } = context;
  context.header = (page) => {
    const { model } = page;
    if (!model.isDeclaration()) return header(page);
    const title = h('h1', null, model.name, ' ', h('small', null, kindOf(model)));
    return h('div', { class: 'tsd-page-title' }, context.breadcrumbs(model), title);
  };
}

function foldTypeParameters(context: DefaultThemeRenderContext): void {
  const { typeParameters } = context;
  context.typeParameters = (parameters) =>
    h('details', { class: 'type-parameters' }, h('summary', null, 'Type parameters'), typeParameters(parameters));
}

export class Theme extends DefaultTheme {
  override getRenderContext(page: PageEvent<Reflection>): DefaultThemeRenderContext {
    const context = super.getRenderContext(page);
    leadWithPurpose(context);
    shortenTitles(context);
    foldTypeParameters(context);
    showWrappedFields(context);
    dropRepetition(context);
    return context;
  }
}
