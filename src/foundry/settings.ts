import { GAMES, type GameId } from "../rules/common/fight";
import { D100_DEFAULTS, type D100Settings } from "../rules/d100/state";
import { D6_DEFAULTS, type D6Settings } from "../rules/d6/state";
import { SYSTEM, world } from "./system";

type RuleSettings = D100Settings & D6Settings;
const DEFAULTS: RuleSettings = { ...D100_DEFAULTS, ...D6_DEFAULTS };

const CHOICES: { [K in keyof RuleSettings]: RuleSettings[K][] } = {
  engagedRetreat: ["inAll", "added"],
  movingAttack: ["free", "penalty"],
  defenceRolls: ["automatic", "players"],
  skillDie: ["d6", "d10"],
  mindDie: ["d10", "d6"],
  defending: ["halve", "stamina"],
  apTiming: ["before", "onHit"],
  meleeOverFront: ["allowed", "blocked"],
};

function register(key: string, initial: string | number | boolean, rest: object = {}): void {
  const type = { string: String, number: Number, boolean: Boolean }[typeof initial as "string"];
  world().settings.register(SYSTEM, key as "writer", {
    scope: "world",
    config: false,
    type,
    default: initial as string,
    ...rest,
  });
}

function shown(key: string, choices?: readonly string[]): object {
  const label = (part: string): string => `SENRETSU.Setting.${key}.${part}`;
  const options = choices && { choices: Object.fromEntries(choices.map((choice) => [choice, label(choice)])) };
  return { config: true, name: label("name"), hint: label("hint"), ...options };
}

export interface SettingListeners {
  redraw(): void;
  game(): void;
  writer(): void;
  conditions(): void;
}

export function registerSettings(on: SettingListeners): void {
  register("game", "both", { ...shown("game", ["both", ...GAMES]), onChange: on.game });
  // Cards are drawn for each viewer, and only a reload draws the old ones again.
  register("openNumbers", false, { ...shown("openNumbers"), requiresReload: true, onChange: on.redraw });
  register("openOdds", false, { ...shown("openOdds"), onChange: on.redraw });
  for (const key of Object.keys(CHOICES) as (keyof RuleSettings)[]) {
    register(key, DEFAULTS[key], { ...shown(key, CHOICES[key]), onChange: on.redraw });
  }
  register("skillDieAsked", false);
  register("writer", "", { onChange: on.writer });
  register("ledger", "{}", { onChange: on.redraw });
  register("conditions", "[]", { onChange: on.conditions });
  register("format", 0);
}

export function ruleSettings(): RuleSettings {
  const keys = Object.keys(CHOICES) as (keyof RuleSettings)[];
  return { ...DEFAULTS, ...Object.fromEntries(keys.map((key) => [key, world().settings.get(SYSTEM, key)])) };
}

/** The subtypes of the games that this world offers. */
export function offeredTypes(types: readonly string[]): string[] {
  const choice = world().settings.get(SYSTEM, "game");
  const games: readonly GameId[] = choice === "both" ? GAMES : [choice];
  return types.filter((type) => games.some((id) => type.startsWith(id)));
}
