// What an actor stores of the forms that it has had. The items of an earlier form stay on it, put aside.
import * as v from "valibot";
import { stableId } from "../../rules/common/stable-id";
import { readStored } from "../../rules/common/stored";
import { SYSTEM } from "../core/system";

const lookSchema = v.object({
  name: v.string(),
  img: v.string(),
  tokenName: v.string(),
  tokenImg: v.string(),
  /** The flag of that name, which asks for a letter. */
  unlettered: v.string(),
  system: v.record(v.string(), v.unknown()),
});

/** All of a form but its items. */
export type Look = v.InferOutput<typeof lookSchema>;

const stepsSchema = v.array(
  v.object({
    /** The monster that it became. */
    uuid: v.string(),
    before: lookSchema,
    /** The ids of the items that it had till then. */
    items: v.array(v.string()),
  }),
);

export type FormStep = v.InferOutput<typeof stepsSchema>[number];

/** Oldest first, and empty for an actor in its own form. */
export const formStepsOf = ({ flags }: Actor.Implementation): FormStep[] =>
  readStored(stepsSchema, flags[SYSTEM]?.forms) ?? [];

/** A second form is often a duplicate of the first, whose items have the same ids. */
export const formItemId = (monster: string, item: string | null): string => stableId(`${monster}/${item}`);

/** The uuid of the monster whose form has brought the item. */
export const formOfItem = ({ flags }: Item.Implementation): string | undefined => flags[SYSTEM]?.form;

/** In their order, without those of its earlier forms. */
export function itemsInUse(actor: Actor.Implementation): Item.Implementation[] {
  const steps = formStepsOf(actor);
  const isPutAside = (item: Item.Implementation): boolean =>
    formOfItem(item) !== steps.at(-1)?.uuid && steps.some(({ items }) => items.includes(item.id ?? ""));
  return actor.items.filter((item) => !isPutAside(item)).sort((a, b) => a.sort - b.sort);
}
