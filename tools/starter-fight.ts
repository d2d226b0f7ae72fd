import { DEFAULT_SETTINGS, RULE_SETS } from "../src/rules";
import type { Fight, Fighter, Rank } from "../src/rules/common/fight";
import type { GameId } from "../src/rules/common/games";
import { loadModels } from "./build/models";
import { packDocuments } from "./build/pack-documents";

interface Source {
  _id: string;
  name: string;
  img: string;
  type: string;
  system: object;
  items: Source[];
  flags: { senretsu?: { starter?: boolean } };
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

/** The starter fight, not begun, made from the packs through the real data models. A fighter's id is its English name. */
export async function starterFight(game: GameId): Promise<Fight> {
  const models = await loadModels();
  const fighterDataOf = await loadFighterData();
  const make = (kind: "Actor" | "Item", { type, system }: Source): unknown =>
    new (models[kind][type] as new (data: object) => unknown)(system);
  const sources = packDocuments(models, game, "fighters", "en") as unknown as Source[];
  const fighters = sources
    .filter(({ flags }) => flags.senretsu?.starter)
    .map((source): Fighter => {
      const model = make("Actor", source) as FighterModel;
      model.prepareBaseData();
      const items = source.items.map((item) => ({
        id: item.name,
        name: item.name,
        img: item.img,
        system: make("Item", item),
      }));
      const { name, img } = source;
      const pc = source.type.endsWith("Character");
      const combatant = RULE_SETS[game].newCombatant(pc ? "party" : "foes", model.rank);
      return {
        id: name,
        uuid: `Actor.${name}`,
        name,
        img,
        pc,
        hidden: false,
        statuses: {},
        shape: { forms: [] },
        combatant,
        ...fighterDataOf(game, model, items),
      };
    });
  const fight = {
    game,
    fighters,
    encounter: RULE_SETS[game].newEncounter(),
    settings: DEFAULT_SETTINGS,
    log: [],
  };
  return fight;
}
