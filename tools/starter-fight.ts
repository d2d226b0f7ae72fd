import { DEFAULT_SETTINGS, RULE_SETS } from "../src/rules";
import { type Fight, type Fighter, present, type Rank } from "../src/rules/common/fight";
import type { GameId } from "../src/rules/common/games";
import { loadModels } from "./build/models";
import { entriesOf, idOf, packDocuments, uuidOf } from "./build/pack-documents";

interface Source {
  _id: string;
  name: string;
  img: string;
  type: string;
  system: object;
  items: Source[];
}

interface FighterModel {
  rank: Rank;
  prepareBaseData(): void;
}

type FighterDataOf = (
  game: GameId,
  system: object,
  items: object[],
) => Pick<Fighter, "statBlock" | "pools" | "stock" | "levels">;

/** The system's own way from an actor to a fighter. Call `loadModels` first. */
export async function loadFighterData(): Promise<FighterDataOf> {
  // Not a literal: it is type-checked against Foundry's types, which the tools do without.
  const path = "../src/foundry/store/fighter-data.ts";
  return ((await import(path)) as { fighterDataOf: FighterDataOf }).fighterDataOf;
}

/** The English packs of a game, read through the real data models. An id is an English name. */
export interface Samples {
  /** Without `items` it has its own. */
  fighter(key: string, items?: string[]): Fighter;
  /** Not begun, and with every sample monster in its bestiary. */
  fight(fighters: Fighter[]): Fight;
  starters: string[];
}

export async function loadSamples(game: GameId): Promise<Samples> {
  const models = await loadModels();
  const fighterDataOf = await loadFighterData();
  const make = (kind: "Actor" | "Item", { type, system }: Source): unknown =>
    new (models[kind][type] as new (data: object) => unknown)(system);
  const [actors, gear] = ["fighters", "items"].map(
    (kind) => packDocuments(models, game, kind, "en") as unknown as Source[],
  );
  const sourceOf = (kind: string, key: string): Source =>
    present((kind === "items" ? gear : actors)?.find(({ _id }) => _id === idOf(game, kind, key)));

  function fighter(key: string, itemKeys?: string[]): Fighter {
    const source = sourceOf("fighters", key);
    const model = make("Actor", source) as FighterModel;
    model.prepareBaseData();
    const owned = itemKeys?.map((item) => sourceOf("items", item)) ?? source.items;
    const items = owned.map((item) => ({ id: item.name, name: item.name, img: item.img, system: make("Item", item) }));
    const { name, img } = source;
    const pc = source.type.endsWith("Character");
    const combatant = RULE_SETS[game].newCombatant(pc ? "party" : "foes", model.rank);
    const data = fighterDataOf(game, model, items);
    return {
      id: name,
      uuid: `Actor.${name}`,
      name,
      img,
      pc,
      hidden: false,
      statuses: {},
      combatant,
      shape: { forms: [] },
      ...data,
    };
  }

  const entries = Object.entries(entriesOf(game, "fighters", "en"));
  return {
    fighter,
    fight(fighters) {
      const bestiary = Object.fromEntries(entries.map(([key]) => [uuidOf(game, "fighters", key, "en"), fighter(key)]));
      const encounter = RULE_SETS[game].newEncounter();
      const fight = { game, fighters, encounter, settings: DEFAULT_SETTINGS, log: [], bestiary };
      return fight;
    },
    starters: entries.flatMap(([key, { starter }]) => (starter ? key : [])),
  };
}

/** The starter fight, not begun. Nobody in it summons or transforms. */
export async function starterFight(game: GameId): Promise<Fight> {
  const samples = await loadSamples(game);
  return { ...samples.fight(samples.starters.map((key) => samples.fighter(key))), bestiary: undefined };
}
