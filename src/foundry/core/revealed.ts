// What the GM has revealed of each kind of monster, which a world setting keeps.
import * as v from "valibot";
import { readStored } from "../../rules/common/stored";

const keysSchema = v.array(v.string());

let parsed: { text: string; keys: ReadonlySet<string> } = { text: "[]", keys: new Set() };

/** Each is a `revealedKey`. If the text is damaged, nothing is revealed. */
export function revealedKeys(): ReadonlySet<string> {
  const text = (game as ReadyGame).settings.get("senretsu", "revealed");
  if (text !== parsed.text) parsed = { text, keys: new Set(readStored(keysSchema, text)) };
  return parsed.keys;
}

export async function saveRevealed(changes: readonly { key: string; after: unknown }[]): Promise<void> {
  const others = [...revealedKeys()].filter((each) => !changes.some(({ key }) => key === each));
  const added = changes.filter(({ after }) => after).map(({ key }) => key);
  await (game as ReadyGame).settings.set("senretsu", "revealed", JSON.stringify([...others, ...added]));
}
