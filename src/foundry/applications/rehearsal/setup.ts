// What the GM has chosen to rehearse: the matchup, who of it takes part, added monsters and the seed.
import { type Fight, type Fighter, MAX_FIGHTERS, SIDES } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import { field, readField } from "../../../view/forms";
import { t } from "../../core/system";
import { gameOfType, isCharacterType } from "../../models/subtypes";
import { bestiaryOf, loadBestiary } from "../../store/bestiary";
import { availableActors } from "../tracker/add-fighters";
import { type Matchup, type ReadMatchup, withAdded } from "./matchups";
import type { WorkerInput } from "./run";

async function monstersOf(game: GameId): Promise<Actor.Implementation[]> {
  const actors = await availableActors();
  return actors.filter(({ type }) => gameOfType(type) === game && !isCharacterType(type));
}

export class RehearsalSetup {
  /** As it is typed. */
  seed = "1";
  /** The monsters that can be added, and the uuid of the one that is picked. */
  monsters: Actor.Implementation[] = [];
  pickedMonster = "";
  /** The GM's ticks, by fighter. */
  readonly ticks = new Map<string, boolean>();
  private readonly addedUuids: string[] = [];

  constructor(
    public matchup: Matchup,
    private readonly readMatchup: ReadMatchup,
  ) {}

  get roster(): Fighter[] {
    const { fight, reserves, added } = this.matchup;
    return [...fight.fighters, ...reserves, ...added];
  }

  takesPart(fighter: Fighter): boolean {
    return this.ticks.get(fighter.id) ?? !this.matchup.reserves.includes(fighter);
  }

  async readMonsters(): Promise<void> {
    this.monsters = await monstersOf(this.matchup.fight.game);
  }

  /** Says whether there was one to add. */
  addPickedMonster(): boolean {
    const actor = this.monsters.find(({ uuid }) => uuid === this.pickedMonster) ?? this.monsters[0];
    if (actor) this.addedUuids.push(actor.uuid);
    return actor !== undefined;
  }

  /** The fight as the documents have it now, or why there is none. */
  async readFight(): Promise<Fight | string> {
    const matchup = await this.readMatchup();
    if (typeof matchup === "string") return matchup;
    this.matchup = await withAdded(matchup, this.addedUuids);
    const fighters = this.roster.filter((each) => this.takesPart(each));
    // Saved, added and waiting monsters can summon too, and are in no fight that has been read.
    await loadBestiary(fighters);
    return { ...matchup.fight, fighters, bestiary: bestiaryOf(matchup.fight.game, fighters), reserves: 0 };
  }

  /** What to play, or why nothing can be. */
  async workerInput(): Promise<WorkerInput | string> {
    const seed = readField(t, field(t, "seed", 1, { label: t("Rehearsal.seed"), min: 0 }), this.seed);
    if ("error" in seed) return seed.error;
    const fight = await this.readFight();
    if (typeof fight === "string") return fight;
    if (fight.fighters.length > MAX_FIGHTERS) return t("Join.tooMany", { max: MAX_FIGHTERS });
    const empty = SIDES.find((side) => !fight.fighters.some(({ combatant }) => combatant.side === side));
    return empty ? t(`Rehearsal.nobody.${empty}`) : { fight, seed: Number(seed.value) };
  }
}
