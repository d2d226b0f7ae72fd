// What the rehearsal's template is given.
import type { Fighter } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import { FIGHTS, IDLE_ROUNDS, MAX_ROUNDS } from "../../../rules/rehearsal/tally";
import { type RehearsalRun, resultView, type ResultView } from "../../../view/rehearsal";
import { t } from "../../core/system";
import type { Matchup } from "./matchups";
import { RehearsalSetup } from "./setup";

/** How far the runs have come. */
export interface Findings {
  running: boolean;
  /** The status line. */
  message: string;
  /** The documents have changed since `shown` was played. */
  stale: boolean;
  shown: RehearsalRun | null;
  previous: RehearsalRun | null;
}

interface RosterEntry {
  id: string;
  name: string;
  ticked: boolean;
  note: string;
}

export interface RehearsalContext {
  name: string;
  game: GameId;
  seed: string;
  running: boolean;
  fights: number;
  played: number;
  message: string;
  stale: boolean;
  length: string;
  stalemate: string;
  tactics: string;
  result: ResultView | null;
  roster: RosterEntry[];
  monsters: { uuid: string; label: string; selected: boolean }[];
}

function noteOn(fighter: Fighter, { reserves, added }: Matchup): string {
  if (reserves.includes(fighter)) return t("Tracker.reserves");
  return added.includes(fighter) ? t("Rehearsal.added") : "";
}

/** Those whom the GM can leave out or let in: the foes, and all reinforcements. */
function rosterEntries(setup: RehearsalSetup): RosterEntry[] {
  const { matchup } = setup;
  return setup.roster
    .filter((each) => each.combatant.side === "foes" || matchup.reserves.includes(each))
    .map((each) => ({ id: each.id, name: each.name, ticked: setup.takesPart(each), note: noteOn(each, matchup) }));
}

export function rehearsalContext(setup: RehearsalSetup, findings: Findings): RehearsalContext {
  const { running, message, stale, shown, previous } = findings;
  const { game } = setup.matchup.fight;
  return {
    name: setup.matchup.name,
    game,
    seed: setup.seed,
    running,
    fights: FIGHTS,
    played: shown?.isProvisional ? shown.tally.fights : 0,
    message,
    stale,
    length: t(`Rehearsal.length.${game}`),
    stalemate: t("Rehearsal.stalemate", { idle: IDLE_ROUNDS, most: MAX_ROUNDS }),
    tactics: t(`Rehearsal.tactics.${game}`),
    result: shown && resultView(t, shown, previous),
    roster: rosterEntries(setup),
    monsters: setup.monsters.map(({ uuid, name }) => ({ uuid, label: name, selected: uuid === setup.pickedMonster })),
  };
}
