// The system's settings. Those of the battlefield belong to each user's browser, and the rest to the world.
import { DEFAULT_SETTINGS, type RuleSettings, SETTING_CHOICES } from "../../rules";
import { type GameId, GAMES } from "../../rules/common/games";
import { type CoreKey, SYSTEM, world } from "./system";

const BATTLEFIELD_MODES = ["open", "folded", "off"] as const;
export type BattlefieldMode = (typeof BATTLEFIELD_MODES)[number];

interface UserSettings {
  battlefield: BattlefieldMode;
  battlefieldOnMap: BattlefieldMode;
  /** Whether results are acted out. */
  battlefieldShow: boolean;
}

type Shelf = `shelf${number}`;

/** For the world's 30 entries and 10 pages of requests, and for those that are on their way to replace them. */
export const SHELVES = Array.from({ length: 44 }, (_, shelf): Shelf => `shelf${shelf}`);

export interface SystemSettings extends RuleSettings, UserSettings {
  game: GameId | "both";
  openNumbers: boolean;
  openOdds: boolean;
  woundWords: boolean;
  skillDieAsked: boolean;
  /** The user and the tab that runs the referee. */
  writer: string;
  /** The ledger of play outside any encounter, as JSON. */
  ledger: string;
  /** Each holds one text of that ledger. */
  [shelf: Shelf]: string;
  /** The GM's own conditions, as JSON. */
  conditions: string;
  /** The ailments by 精神値, as JSON. */
  ailments: string;
  /** What the GM has revealed of monsters, as JSON. */
  revealed: string;
  /** Each game's party bag and purse, as JSON. */
  bags: string;
  /** The spoils of fallen monsters whose encounter they are no longer in, as JSON. */
  fallen: string;
  format: number;
}

const RULE_KEYS = Object.keys(DEFAULT_SETTINGS) as (keyof RuleSettings)[];
const RULE_CHOICES: Partial<Record<keyof RuleSettings, readonly string[]>> = SETTING_CHOICES;

/** A setting that the GM sees has a name and a hint in the language file. */
type ShownKey = keyof RuleSettings | keyof UserSettings | "game" | "openNumbers" | "openOdds" | "woundWords";

interface SettingOptions {
  scope?: "client";
  config?: boolean;
  name?: CoreKey;
  hint?: CoreKey;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?(): void;
}

const TYPES = { string: String, number: Number, boolean: Boolean };

function register<Key extends keyof SystemSettings>(
  key: Key,
  initial: SystemSettings[Key],
  options: SettingOptions = {},
): void {
  // The types package wants one known key, so each is registered as if it were a text.
  const type = TYPES[typeof initial as "string"];
  world().settings.register(SYSTEM, key as "writer", {
    scope: "world",
    config: false,
    type,
    default: initial as string,
    ...options,
  });
}

function shown(key: ShownKey, values?: readonly string[]): SettingOptions {
  const options: SettingOptions = {
    config: true,
    name: `SENRETSU.Setting.${key}.name`,
    hint: `SENRETSU.Setting.${key}.hint`,
  };
  if (values) options.choices = Object.fromEntries(values.map((value) => [value, `SENRETSU.Setting.${key}.${value}`]));
  return options;
}

export interface SettingListeners {
  redraw(): void;
  game(): void;
  writer(): void;
  conditions(): void;
  revealed(): void;
}

export function registerSettings(on: SettingListeners): void {
  const own = { scope: "client", onChange: on.redraw } as const;
  register("battlefield", "open", { ...shown("battlefield", BATTLEFIELD_MODES), ...own });
  register("battlefieldOnMap", "folded", { ...shown("battlefieldOnMap", BATTLEFIELD_MODES), ...own });
  register("battlefieldShow", true, { ...shown("battlefieldShow"), ...own });
  register("game", "both", { ...shown("game", ["both", ...GAMES]), onChange: on.game });
  // Cards are drawn for each viewer, and only a reload draws the old ones again.
  register("openNumbers", false, { ...shown("openNumbers"), requiresReload: true, onChange: on.redraw });
  register("openOdds", false, { ...shown("openOdds"), onChange: on.redraw });
  register("woundWords", true, { ...shown("woundWords"), onChange: on.redraw });
  for (const key of RULE_KEYS) {
    register(key, DEFAULT_SETTINGS[key], { ...shown(key, RULE_CHOICES[key]), onChange: on.redraw });
  }
  register("skillDieAsked", false);
  register("writer", "", { onChange: on.writer });
  register("ledger", "{}", { onChange: on.redraw });
  for (const shelf of SHELVES) register(shelf, "");
  register("conditions", "[]", { onChange: on.conditions });
  register("revealed", "[]", { onChange: on.revealed });
  register("ailments", "[]");
  register("bags", "{}");
  register("fallen", "[]");
  register("format", 0);
}

export const ruleSetting = <Key extends keyof RuleSettings>(key: Key): RuleSettings[Key] =>
  world().settings.get(SYSTEM, key) as RuleSettings[Key];

export function ruleSettings(): RuleSettings {
  return {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(RULE_KEYS.map((key) => [key, ruleSetting(key)])),
  };
}

/** The subtypes of the games that this world offers. */
export function offeredTypes(types: readonly string[]): string[] {
  return types.filter((type) => offeredGames().some((id) => type.startsWith(id)));
}

export function offeredGames(): readonly GameId[] {
  const choice = world().settings.get(SYSTEM, "game");
  return choice === "both" ? GAMES : [choice];
}
