// Our Handlebars templates, each with the type of its context.
import { SYSTEM, world } from "../../core/system";

export const pathOf = (name: string): string => `systems/${SYSTEM}/templates/${name}.hbs`;

export const PARTIALS = [
  "sheets/backdrops",
  "tracker/chip",
  "cards/copy",
  "shared/field",
  "sheets/figure",
  "cards/heading",
  "sheets/items",
  "cards/lead",
  "sheets/list",
  "shared/offer",
  "palette/palette",
  "shared/panel",
  "cards/prompts",
  "shared/tags",
  "sheets/total",
  "cards/working",
].map(pathOf);

let partialsLoaded: Promise<unknown> | undefined;

export interface Template<Context> {
  /** For an application's `PARTS`, which core renders. */
  path: string;
  /** The template can also read `lang`. */
  render(context: Context): Promise<string>;
}

/**
 * A test holds each path that the template and its partials read against `Context`, so state it at each call.
 * `ownPartials` are those that no other screen uses, and so need not be fetched at start-up.
 */
export function template<Context extends object>(name: string, ownPartials: string[] = []): Template<Context> {
  const path = pathOf(name);
  let ownLoaded: Promise<unknown> | undefined;
  return {
    path,
    async render(context) {
      const { handlebars } = foundry.applications;
      partialsLoaded ??= handlebars.loadTemplates(PARTIALS);
      ownLoaded ??= handlebars.loadTemplates(ownPartials.map(pathOf));
      await Promise.all([partialsLoaded, ownLoaded]);
      return handlebars.renderTemplate(path, { ...context, lang: world().i18n.lang });
    },
  };
}
