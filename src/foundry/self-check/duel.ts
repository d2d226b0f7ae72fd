import { diceKey, promptKey, promptsOf } from "../../referee/job";
import type { GameId } from "../../rules/common/fight";
import { sumOf } from "../../rules/common/parts";
import { D100DamageRoll, D100OpposedRoll, D6DamageRoll, D6SkillRoll } from "../dice/rolls";
import { world } from "../system";
import { cardData, receiptIn } from "../table/cards";
import { ledgerAt } from "../table/store";
import { FULL_HP } from "./documents";
import { type CheckEncounter, hpOf } from "./encounter";
import { expectSame, required } from "./expect";

interface Script {
  opening: object[];
  weapon: string;
  attack: object;
  /** Faces, by step, with which any attack hits. */
  sureHit: Record<string, number[]>;
}

const SCRIPTS: Record<GameId, Script> = {
  d100: {
    opening: [{ type: "configure", declarations: false }, { type: "start" }],
    weapon: "d100Weapon",
    attack: { type: "act", deed: "attack" },
    sureHit: { hit: [99], evasion: [2] },
  },
  d6: { opening: [{ type: "start" }], weapon: "d6Attack", attack: { type: "attack" }, sureHit: { hit: [1] } },
};

/** What the correction adds to the damage, so that HP changes whatever the first dice were. */
const EXTRA_DAMAGE = 3;

/** A Roll as another seat, or this one after a reload, gets it. */
const revived = (roll: Roll): Roll => Roll.fromData(JSON.parse(JSON.stringify(roll)) as Roll.Data) as Roll;

function hitsOf(roll: Roll): boolean[] {
  if (roll instanceof D6SkillRoll) return [roll.success];
  return roll instanceof D100OpposedRoll && roll.attackerWins !== null ? [roll.attackerWins] : [];
}

/** One attack, with its correction and its undoing. */
export class Duel {
  private readonly card = foundry.utils.randomID();

  constructor(private readonly encounter: CheckEncounter) {}

  get message(): ChatMessage.Implementation {
    return required("ChatMessage", world().messages.get(this.card));
  }

  private get lostHp(): number {
    return FULL_HP - hpOf(this.encounter.cast.target);
  }

  async start(): Promise<void> {
    for (const action of SCRIPTS[this.encounter.game].opening) await this.encounter.act(action);
    expectSame("Combat#round", this.encounter.combat.round, 1);
    expectSame("Combat#combatant", this.encounter.combat.combatant?.actorId, this.encounter.cast.attacker.id);
  }

  async attack(): Promise<void> {
    const { attacker, target } = this.encounter.cast;
    const { attack, weapon } = SCRIPTS[this.encounter.game];
    const item = required(
      weapon,
      attacker.items.find(({ type }) => type === weapon),
    ).id;
    await this.encounter.act(
      { ...attack, fighter: this.encounter.fighterOf(attacker), item, targets: [this.encounter.fighterOf(target)] },
      this.card,
    );
    await this.answer();
    this.compare();
  }

  async correctToHit(): Promise<void> {
    const { card } = this;
    const entry = required("Ledger entry", ledgerAt(this.encounter.combat.uuid).since(card).at(-1));
    const dice = entry.dice.flatMap(({ question }) => {
      const faces = SCRIPTS[this.encounter.game].sureHit[question.step];
      return faces ? [[diceKey(question), faces] as const] : [];
    });
    const ruled = this.lostHp + EXTRA_DAMAGE;
    await this.encounter.ask({
      kind: "correct",
      ...this.encounter.address(),
      card,
      dice: Object.fromEntries(dice),
      inputs: { ruled },
    });
    await this.answer();
    this.compare();
    expectSame("system.hp.value", FULL_HP - this.lostHp, FULL_HP - ruled);
  }

  async undo(): Promise<void> {
    await this.encounter.ask({ kind: "undo", ...this.encounter.address(), card: this.card, byDifference: false });
    expectSame("system.hp.value", FULL_HP - this.lostHp, FULL_HP);
    expectSame("system.state", cardData(this.message)?.state, "undone");
    expectSame("Combat#combatant", this.encounter.combat.combatant?.actorId, this.encounter.cast.attacker.id);
  }

  /** The dice are real, so the outcome is judged by whether the card, its Rolls and the target's HP tell one story. */
  private compare(): void {
    const data = required("CardData", cardData(this.message));
    expectSame("system.state", data.state, "done");
    expectSame("ChatMessage#whisper", this.message.whisper, [world().user.id]);
    const { lines } = required("Receipt", receiptIn(data));
    const rolls = this.message.rolls.map(revived);
    const hit = required(
      "RollLine",
      lines.find((line) => line.type === "roll"),
    );
    expectSame("Roll#dice", rolls[0]?.dice[0]?.results[0]?.result, hit.first.face);
    expectSame("Roll#success", rolls.flatMap(hitsOf), [hit.success]);

    const pips = lines.flatMap((line) => (line.type === "amount" && line.label === "damage" ? line.pips : []));
    const damageRolls = rolls.filter((roll) => roll instanceof D100DamageRoll || roll instanceof D6DamageRoll);
    expectSame("Roll#total", sumOf(damageRolls.map(({ total }) => total ?? 0)), sumOf(pips.map(({ adds }) => adds)));
    const dealt = lines.flatMap((line) => (line.type === "dealt" ? [line.total] : []));
    expectSame("DealtLine", dealt.length, hit.success ? 1 : 0);
    expectSame("system.hp.value", FULL_HP - this.lostHp, FULL_HP - sumOf(dealt));
  }

  /** The first option is to roll the defence, or to take the blow. */
  private async answer(): Promise<void> {
    const prompts = ledgerAt(this.encounter.combat.uuid).jobs.flatMap(promptsOf);
    const answers = Object.fromEntries(prompts.map((prompt) => [promptKey(prompt), prompt.options[0]?.id ?? ""]));
    if (prompts.length > 0)
      await this.encounter.ask({ kind: "answer", ...this.encounter.address(), card: this.card, answers });
  }
}
