// C6: the GM's list of ailments by 精神値, which a world setting keeps.
import * as v from "valibot";
import { integer, typedId } from "../../rules/common/schemas";
import type { StatusId } from "../../rules/common/statuses";
import { readStored } from "../../rules/common/stored";
import { SYSTEM, world } from "./system";

const ailmentsSchema = v.array(v.object({ mind: integer(0), status: typedId<StatusId>() }));

export type ListedAilment = v.InferOutput<typeof ailmentsSchema>[number];

interface StoredAilments {
  text: string;
  list: readonly ListedAilment[];
  isDamaged: boolean;
}

let parsed: StoredAilments = { text: "[]", list: [], isDamaged: false };

export function storedAilments(): StoredAilments {
  const text = world().settings.get(SYSTEM, "ailments");
  if (text === parsed.text) return parsed;
  const list = readStored(ailmentsSchema, text);
  parsed = { text, list: list ?? [], isDamaged: text !== "" && !list };
  return parsed;
}

export const listedAilments = (): readonly ListedAilment[] => storedAilments().list;

export async function saveAilments(list: readonly ListedAilment[]): Promise<void> {
  await world().settings.set(SYSTEM, "ailments", JSON.stringify(v.parse(ailmentsSchema, list)));
}

/** Whether the list could give the actor an ailment, or take one back. */
export function isNearAilment({ system }: Actor.Implementation): boolean {
  const { mind, carried } = system as { mind?: { value: number }; carried?: { ailments: unknown[] } };
  if (!mind) return false;
  return Boolean(carried?.ailments.length) || listedAilments().some((each) => mind.value <= each.mind);
}
