// Walks every branch of a Handlebars template with the type of its context, and lists what it reads in vain.
import Handlebars from "handlebars";
import ts from "typescript";

/** What a value can be: the members of its type, and what a partial's hash has put beside them. */
interface Value {
  types: ts.Type[];
  added?: Record<string, Value>;
}

interface Scope {
  /** The innermost context first. */
  contexts: Value[];
  blockParams: Record<string, Value>;
  root: Value;
}

const OPAQUE: Value = { types: [] };
const UNCHECKABLE = ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive;

export class TemplateReader {
  private readonly faults = new Set<string>();
  private readonly files: string[] = [];
  /** The templates and partials that have been walked. */
  readonly visited = new Set<string>();

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly sourceOf: (name: string) => string,
  ) {}

  /** Our `render` adds `lang` to every context. */
  faultsOf(name: string, context: ts.Type): string[] {
    const root = { ...this.valueOf([context]), added: { lang: OPAQUE } };
    this.faults.clear();
    this.walkFile(name, { contexts: [root], blockParams: {}, root });
    return [...this.faults];
  }

  private walkFile(name: string, scope: Scope) {
    this.visited.add(name);
    this.files.push(name);
    this.walk(Handlebars.parse(this.sourceOf(name)), scope);
    this.files.pop();
  }

  private valueOf(types: ts.Type[]): Value {
    return { types: types.flatMap((type) => (type.isUnion() ? type.types : [type])) };
  }

  private elementTypes(type: ts.Type): ts.Type[] {
    const indexed = type.getNumberIndexType() ?? type.getStringIndexType();
    return indexed ? [indexed] : [];
  }

  private propertyTypes(type: ts.Type, name: string): ts.Type[] {
    const property = this.checker.getPropertyOfType(type, name);
    if (property) return [this.checker.getTypeOfSymbol(property)];
    return /^\d+$/.test(name) ? this.elementTypes(type) : [];
  }

  private read(path: any, scope: Scope): Value {
    let parts: string[] = path.parts;
    let value = scope.contexts[path.depth] ?? OPAQUE;
    const isBare = path.depth === 0 && !/^(this|\.)/.test(path.original);
    if (path.data && parts[0] !== "root") return OPAQUE;
    if (path.data) [value, parts] = [scope.root, parts.slice(1)];
    else if (isBare && parts[0]! in scope.blockParams) [value, parts] = [scope.blockParams[parts[0]!]!, parts.slice(1)];

    for (const part of parts) {
      const found = value.added?.[part] ?? this.valueOf(value.types.flatMap((type) => this.propertyTypes(type, part)));
      const isKnown =
        value.added?.[part] || (found.types.length > 0 && !found.types.some(({ flags }) => flags & UNCHECKABLE));
      if (!isKnown) {
        this.faults.add(`${this.files.join(" > ")}: ${path.original}`);
        return OPAQUE;
      }
      value = found;
    }
    return value;
  }

  private evaluate(node: any, scope: Scope): Value {
    if (node.type === "PathExpression") return this.read(node, scope);
    if (node.type === "SubExpression") this.readArguments(node, scope);
    return OPAQUE;
  }

  private readArguments({ params, hash }: any, scope: Scope) {
    const values = params.map((param: any) => this.evaluate(param, scope));
    const named = (hash?.pairs ?? []).map(({ key, value }: any) => [key, this.evaluate(value, scope)]);
    return { values: values as Value[], named: Object.fromEntries(named) };
  }

  /** Under `{{#if (eq kind "roll")}}` the context is one of those members of a union whose `kind` can be that. */
  private narrowed(condition: any, scope: Scope, holds: boolean): Scope {
    const [path, literal] = condition.path?.original === "eq" ? condition.params : [];
    if (path?.parts?.length !== 1 || literal.type !== "StringLiteral") return scope;
    const [context, ...outer] = scope.contexts;
    const types = context!.types.filter((type) => {
      const tags = this.valueOf(this.propertyTypes(type, path.parts[0])).types;
      return tags.length === 0 || tags.some((tag) => !tag.isStringLiteral() || (tag.value === literal.value) === holds);
    });
    return { ...scope, contexts: [{ ...context, types }, ...outer] };
  }

  private membersOf({ types }: Value): Value {
    const objects = types.filter(({ flags }) => flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
    const members = objects.flatMap((type) => {
      const elements = this.elementTypes(type);
      return elements.length > 0 ? elements : type.getProperties().map((each) => this.checker.getTypeOfSymbol(each));
    });
    return this.valueOf(members);
  }

  private walkBlock(block: any, scope: Scope) {
    const helper = block.path.original;
    const [value = OPAQUE] = this.readArguments(block, scope).values;
    if (helper === "if" || helper === "unless") {
      this.walk(block.program, this.narrowed(block.params[0], scope, helper === "if"));
      this.walk(block.inverse, this.narrowed(block.params[0], scope, helper !== "if"));
      return;
    }
    const inner = helper === "each" ? this.membersOf(value) : value;
    const [name] = block.program.blockParams ?? [];
    const blockParams = name ? { ...scope.blockParams, [name]: inner } : scope.blockParams;
    this.walk(block.program, { ...scope, blockParams, contexts: [inner, ...scope.contexts] });
    this.walk(block.inverse, scope);
  }

  private walkPartial(partial: any, scope: Scope) {
    const { values, named } = this.readArguments(partial, scope);
    const given = values[0] ?? scope.contexts[0]!;
    const context = { ...given, added: { ...given.added, ...named } };
    const name = partial.name.original.replace(/^.*\/templates\/|\.hbs$/g, "");
    this.walkFile(name, { contexts: [context], blockParams: {}, root: scope.root });
  }

  private walk(program: any, scope: Scope) {
    for (const statement of program?.body ?? []) {
      if (statement.type === "BlockStatement") this.walkBlock(statement, scope);
      if (statement.type === "PartialStatement") this.walkPartial(statement, scope);
      if (statement.type !== "MustacheStatement") continue;
      const isHelper = statement.params.length > 0 || statement.hash;
      if (isHelper) this.readArguments(statement, scope);
      else this.evaluate(statement.path, scope);
    }
  }
}
