// The data model of each subtype in the manifest, for `CONFIG.<Document>.dataModels`.
import { ACTOR_MODELS, type ActorType, ITEM_MODELS } from "./games";
import { CardData, WelcomeData } from "./records";

export const MODELS = {
  Actor: ACTOR_MODELS,
  Item: ITEM_MODELS,
  ChatMessage: { card: CardData, welcome: WelcomeData },
};

/** The `system` of an actor of either game. */
export type ActorModel = InstanceType<(typeof ACTOR_MODELS)[ActorType]>;

const ACTOR_CLASSES = Object.values(ACTOR_MODELS);

export const isFighterData = (system: unknown): system is ActorModel =>
  ACTOR_CLASSES.some((model) => system instanceof model);
