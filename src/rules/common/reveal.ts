// C9: the GM reveals a monster's weaknesses, talents or numbers, or takes that back.
import { note, title } from "./effects";
import type { Affinity } from "./elements";
import { type Fight, type Fighter, getFighter, isOfTheParty, present } from "./fight";
import { noTarget } from "./handlers";
import type { LangKey } from "./keys";
import { type Aspect, ASPECTS, kindOf, revealedKey } from "./kinds";
import type { Handler } from "./rule-set";
import type { CommonActionOf } from "./schemas";
import type { Talent } from "./talents";
import type { Carrier } from "./trigger-fields";

/** One of a monster's numbers. */
export interface Figure {
  label: LangKey;
  value: number;
}

/** A talent, or another item that has triggers. */
export type KnownTalent = Pick<Carrier, "name" | "kind" | "triggers"> & Pick<Talent, "modifiers">;

/** One thing that is told of a monster. A `talent` of null says that it has none. */
export type Fact =
  | { aspect: "weaknesses"; affinities: Affinity[] }
  | { aspect: "talents"; talent: KnownTalent | null }
  | { aspect: "numbers"; figures: Figure[] };

/** The game's own numbers of a fighter. */
export type FiguresOf<T extends Fight> = (fight: T, fighter: T["fighters"][number]) => Figure[];

/** What it will say is the GM's script, and no talent. */
export function knownTalents({ statBlock: { talents = [], carriers = [] } }: Fighter): KnownTalent[] {
  const triggersOf = (id: string): Carrier["triggers"] =>
    carriers.find((each) => each.id === id)?.triggers.filter(({ does }) => does !== "say") ?? [];
  const isOnlySpeech = ({ id, active, modifiers }: Talent): boolean =>
    !active && modifiers.length === 0 && carriers.some((each) => each.id === id) && triggersOf(id).length === 0;
  const own = talents
    .filter((talent) => !isOnlySpeech(talent))
    .map(({ id, name, modifiers }): KnownTalent => ({ name, kind: "talent", modifiers, triggers: triggersOf(id) }));
  const others = carriers
    .filter(({ id, kind }) => kind === "item" && triggersOf(id).length > 0)
    .map(({ id, name, kind }) => ({ name, kind, modifiers: [], triggers: triggersOf(id) }));
  return [...own, ...others];
}

export function factsOf(fighter: Fighter, aspect: Aspect, figures: readonly Figure[]): Fact[] {
  const { affinities = [], maxHp } = fighter.statBlock;
  if (aspect === "weaknesses") return [{ aspect, affinities: [...affinities] }];
  if (aspect === "numbers") return [{ aspect, figures: [{ label: "Lore.maxHp", value: maxHp }, ...figures] }];
  const talents = knownTalents(fighter);
  return talents.length > 0 ? talents.map((talent) => ({ aspect, talent })) : [{ aspect, talent: null }];
}

/** After a successful look at a monster, the card asks the GM what it has shown. */
export function offerToReveal(fight: Fight, target: Fighter): void {
  if (kindOf(target) && !isOfTheParty(target))
    note(fight, "mayReveal", { who: target.id, gmOnly: true, offer: "reveal" });
}

type Reveal = CommonActionOf<"reveal">;

const keyFor = (monster: Fighter, aspect: Aspect): string => revealedKey(present(kindOf(monster)), aspect);

/** Those that it reveals, again or for the first time, and those that it takes back. */
const aspectsTouched = (monster: Fighter, action: Reveal): Aspect[] =>
  ASPECTS.filter(
    (aspect) => action[aspect] || (action[aspect] === false && monster.revealed?.[keyFor(monster, aspect)]),
  );

export function revealHandler<T extends Fight>(figuresOf: FiguresOf<T>): Handler<T, Reveal> {
  return {
    gmOnly: true,
    betweenFights: true,
    impossible(fight, action) {
      const missing = action.targets.length > 1 ? ({ key: "oneTarget" } as const) : noTarget(fight, action);
      if (missing) return missing;
      const monster = getFighter(fight, action.targets[0]);
      if (!kindOf(monster)) return { key: "notAMonster", who: monster.id };
      return aspectsTouched(monster, action).length > 0 ? null : { key: "nothingToReveal" };
    },
    perform(fight, action) {
      const monster: T["fighters"][number] = getFighter(fight, action.targets[0]);
      const who = monster.id;
      title(fight, "reveal", { whom: [who] });
      for (const aspect of aspectsTouched(monster, action)) {
        present(monster.revealed)[keyFor(monster, aspect)] = action[aspect] === true;
        if (!action[aspect]) note(fight, `concealed.${aspect}`, { who });
        else
          for (const fact of factsOf(monster, aspect, figuresOf(fight, monster)))
            note(fight, `fact.${aspect}`, { who, fact });
      }
    },
  };
}
