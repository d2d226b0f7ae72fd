// The steps that lean most on core: tokens, statuses, the turn and the socket.
import type { Rank, Side } from "../../../rules/common/fight";
import type { CommonInput } from "../../../rules/common/schemas";
import { encounterFight } from "../../store/fights";
import { type CheckEncounter, hpOf } from "./encounter";
import { expectSame, required, until } from "./expect";
import { FULL_HP, makeScene } from "./fixtures";
import { sendAs } from "./probe";

const DAMAGE = 4;
const FASTEST = 99;

/** Gives the status and takes it away. `bystander` must not get it. */
async function checkStatus(
  encounter: CheckEncounter,
  actor: Actor.Implementation,
  bystander: Actor.Implementation,
): Promise<void> {
  const { status } = encounter.script;
  for (const on of [true, false]) {
    await encounter.act({ type: "condition", targets: [encounter.fighterOf(actor)], status, on });
    expectSame("Actor#statuses", [[...actor.statuses], [...bystander.statuses]], [on ? [status] : [], []]);
  }
}

export function checkTargetStatus(encounter: CheckEncounter): Promise<void> {
  const { attacker, target } = encounter.duellists;
  return checkStatus(encounter, target, attacker);
}

/** An unlinked token is toggled into combat, and takes damage and a status that its base actor does not. */
export async function checkUnlinkedToken(encounter: CheckEncounter): Promise<void> {
  const { combat, duellists } = encounter;
  const scene = await makeScene();
  const source = await duellists.target.getTokenDocument({ actorLink: false, hidden: true }, { parent: scene });
  const [made] = await scene.createEmbeddedDocuments("Token", [source.toObject()]);
  const token = required("Token", made);
  const combatants = await TokenDocument.implementation.createCombatants([token], { combat });
  try {
    const actor = required("TokenDocument#actor", token.actor);
    await encounter.act({ type: "damage", targets: [encounter.fighterOf(actor)], amount: DAMAGE });
    expectSame("system.hp.value", [hpOf(actor), hpOf(duellists.target)], [FULL_HP - DAMAGE, FULL_HP]);
    await checkStatus(encounter, actor, duellists.target);
  } finally {
    for (const combatant of combatants) await combatant.delete();
  }
}

/** The player may place the fighter that they own, and no other. */
export async function checkPlayerRequest(encounter: CheckEncounter, player: User.Stored): Promise<void> {
  const { attacker, target } = encounter.duellists;
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const place = (actor: Actor.Implementation, side: Side, rank: Rank): CommonInput => ({
    type: "place",
    fighter: encounter.fighterOf(actor),
    side,
    rank,
  });
  await attacker.update({ ownership: { [player.id]: OWNER } });
  try {
    for (const rank of ["back", "front"] as const) {
      encounter.expectAccepted(await sendAs(player, encounter.requestFor(place(attacker, "party", rank))));
      const fighter = encounterFight(encounter.combat)?.fighters.find(({ uuid }) => uuid === attacker.uuid);
      expectSame("CombatantState#rank", fighter?.combatant.rank, rank);
    }
    const reply = await sendAs(player, encounter.requestFor(place(target, "foes", "back")));
    expectSame("Reply#reason", reply.ok ? null : reply.reason.key, "notOwner");
  } finally {
    await attacker.update({ ownership: { [player.id]: NONE } });
  }
}

/** Another fighter comes first while `turn` stays 0, and core must still call it a new turn. */
export async function checkTurnChange(encounter: CheckEncounter): Promise<void> {
  const { combat, duellists } = encounter;
  const fighter = encounter.fighterOf(duellists.target);
  let announced: string | null = null;
  const listener = Hooks.on("combatTurnChange", (changed, _prior, { combatantId }) => {
    if (changed === combat) announced = combatantId;
  });
  try {
    await encounter.act({ type: "pace", targets: [fighter], pace: FASTEST });
    expectSame("Combat#combatant", [combat.turn, combat.combatant?.id], [0, fighter]);
    await until("combatTurnChange", () => announced === fighter);
  } finally {
    Hooks.off("combatTurnChange", listener);
    await encounter.act({ type: "pace", targets: [fighter], pace: null });
  }
}
