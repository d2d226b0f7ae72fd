import * as v from "valibot";
import type { Growth } from "./evening";
import { readStored } from "./stored";

const growthSchema: v.GenericSchema<Growth> = v.object({
  date: v.string(),
  text: v.optional(v.string()),
  xp: v.optional(v.number()),
  money: v.optional(v.number()),
  items: v.optional(v.array(v.object({ id: v.string(), uuid: v.string(), name: v.string(), quantity: v.number() }))),
  level: v.optional(v.object({ name: v.string(), before: v.number(), after: v.number() })),
});

/** One line of a character's history; null if it is blank or damaged. */
export const readGrowth = (line: unknown): Growth | null => readStored(growthSchema, line);
