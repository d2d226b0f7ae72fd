// The shape of a called roll, which can carry a trap's triggers.
import * as v from "valibot";
import { MAX_FIGHTERS, SCOPES } from "./fight";
import type { Part } from "./parts";
import { action, flag, id, ids, integer, text, typedId } from "./schemas";
import { triggersSchema } from "./trigger-fields";

const part = v.object({ label: typedId<Part["label"]>(), value: integer(), name: v.optional(v.string()) });

/** Whoever is called on, with their terms as they stood then, so that a result never changes while others roll. */
export const callBase = v.object({ who: id, parts: v.array(part) });

/** Each game's `call` adds its `bases`. Carried modifiers are not among those: they are added as each one rolls. */
export const callEntries = {
  targets: ids,
  /** That of what is rolled. */
  name: text,
  difficulty: v.optional(integer(), 0),
  secret: flag,
  // A call that an earlier release stored has none of the rest.
  title: v.optional(id),
  /** That of the carried modifiers, if it is not `check`. */
  scope: v.optional(v.picklist(SCOPES)),
  /** C11: for those who fail. They are copied, so editing a trap changes no call that is out. */
  triggers: v.optional(triggersSchema),
};

export const callAction = action("call", {
  ...callEntries,
  bases: v.pipe(v.array(callBase), v.maxLength(MAX_FIGHTERS)),
});
