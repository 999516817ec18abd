import type { Declaration, Span } from "./outline.ts";
import type { Source } from "./source.ts";

const holds = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** The declarations whose dotted name is `anchor`; with none, the outermost of those whose name ends in it. */
export function declarationsNamed({ outline }: Source, anchor: string): Declaration[] {
  const ending = (outline.declarations ?? []).filter(({ path }) => `.${path.join(".")}`.endsWith(`.${anchor}`));
  const whole = ending.filter(({ path }) => path.join(".") === anchor);
  if (whole.length > 0) return whole;
  return ending.filter((inner) => !ending.some((outer) => outer !== inner && holds(outer, inner)));
}

/** The name to give as the anchor of a place: that of the function or member around it, and not of a local variable. */
export function anchorAround({ outline, code }: Source, place: Span): string | undefined {
  const around = (outline.declarations ?? []).filter((declaration) => holds(declaration, place));
  const isContainer = (declaration: Declaration): boolean => {
    const head = code.slice(declaration.start, declaration.end).split(/[{:;=]/, 1)[0]!;
    return /\b(class|struct|record|interface|namespace)\s/.test(head);
  };
  return (around.find((declaration) => !isContainer(declaration)) ?? around.at(-1))?.path.join(".");
}
