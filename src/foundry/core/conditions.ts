// The conditions that the GM has made, which a world setting keeps.
import * as v from "valibot";
import { type Condition, MAX_DICE, SCOPES } from "../../rules/common/fight";
import { flag, integer, text, typedId } from "../../rules/common/schemas";
import type { OwnStatus } from "../../rules/common/statuses";
import { readStored } from "../../rules/common/stored";
import { FORBIDDABLE } from "../../rules/common/traits";
import { triggersSchema } from "../../rules/common/trigger-fields";

const conditionSchema = v.object({
  id: typedId<OwnStatus>(),
  name: text,
  img: v.string(),
  rounds: integer(0),
  modifiers: v.array(v.object({ scope: v.picklist(SCOPES), value: integer() })),
  dice: integer(0, MAX_DICE),
  sides: integer(2, 100),
  damage: integer(0),
  amount: text,
  forbids: v.optional(v.array(v.picklist(FORBIDDABLE)), () => []),
  haste: v.optional(integer(), 0),
  element: text,
  endsWhenHurt: flag,
  triggers: v.optional(triggersSchema, () => []),
});

const conditionsSchema = v.array(conditionSchema);

interface StoredConditions {
  text: string;
  list: Condition[];
  isDamaged: boolean;
}

let parsed: StoredConditions = { text: "[]", list: [], isDamaged: false };

/** A damaged condition costs only itself, as long as the list around it can be read. */
export function storedConditions(): StoredConditions {
  const stored = (game as ReadyGame).settings.get("senretsu", "conditions");
  if (stored === parsed.text) return parsed;
  const entries = readStored(v.array(v.unknown()), stored);
  const list = (entries ?? []).flatMap((entry) => {
    const condition = v.safeParse(conditionSchema, entry);
    return condition.success ? condition.output : [];
  });
  const isDamaged = stored !== "" && list.length !== entries?.length;
  parsed = { text: stored, list, isDamaged };
  return parsed;
}

/** The conditions that the GM has made. They serve both games. */
export const ownConditions = (): readonly Condition[] => storedConditions().list;

export async function saveConditions(list: readonly Condition[]): Promise<void> {
  await (game as ReadyGame).settings.set("senretsu", "conditions", JSON.stringify(v.parse(conditionsSchema, list)));
}
