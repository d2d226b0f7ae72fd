// The `system` of a Combat and of our chat messages. No sheet shows these, so they have plain schemas and no labels.
import { CARD_STATES } from "../../referee/receipt";
import { GAMES } from "../../rules/common/games";
import type { ModelClass } from "./declared";
import { choiceField } from "./schema";

const { ArrayField, ObjectField, StringField } = foundry.data.fields;

/** Lets a schema be written once, for Foundry and for the type checker. */
function modelOf<Schema extends foundry.data.fields.DataSchema>(define: () => Schema): ModelClass<Schema> {
  return class extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      return define();
    }
  } as never;
}

/** Only a GM can write a Combat's `system`, so all of an encounter's state is here and changes in one write. */
export class EncounterData extends modelOf(() => ({
  /** Blank until the first action. */
  game: choiceField({ choices: ["", ...GAMES], initial: "" }),
  /** The fight's `encounter`. */
  stage: new ObjectField({ required: true }),
  /** Each fighter's `combatant`, with the `id` of its Combatant. */
  posts: new ArrayField(new ObjectField()),
  /** Combatant ids, for core's `turns`. */
  order: new ArrayField(new StringField()),
  ledger: new ObjectField({ required: true }),
})) {}

export class CardData extends modelOf(() => ({
  place: new StringField({ required: true, initial: "" as string }),
  state: choiceField({ choices: CARD_STATES, initial: CARD_STATES[0] }),
  /** JSON. As an object it would be merged with the one that it replaces. */
  receipt: new StringField({ required: true, initial: "" as string }),
  /** JSON, for the replay. Blank outside an encounter. */
  scene: new StringField({ required: true, initial: "" as string }),
})) {
  /** Stored as `place`. */
  get fightId(): string {
    return this.place;
  }
}

export class WelcomeData extends modelOf(() => ({
  /** The games whose starter fight the card has loaded. */
  loaded: new ArrayField(choiceField({ choices: GAMES, initial: GAMES[0] })),
})) {}
