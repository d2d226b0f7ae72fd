// The steps that play one attack with real dice, correct it and undo it.
import { diceKey, promptKey, promptsOf } from "../../../referee/job";
import { sumOf } from "../../../rules/common/parts";
import { world } from "../../core/system";
import { cardData, receiptIn } from "../../store/cards";
import { ledgerOf } from "../../store/ledger-reads";
import { type CheckEncounter, hpOf } from "./encounter";
import { expectSame, required } from "./expect";
import { FULL_HP } from "./fixtures";

/** What the correction adds to the damage, so that HP changes whatever the first dice were. */
const EXTRA_DAMAGE = 3;

/** A Roll as another seat, or this one after a reload, gets it. */
const revived = (roll: Roll): Roll => Roll.fromData(JSON.parse(JSON.stringify(roll)) as Roll.Data) as Roll;

export async function startFight(encounter: CheckEncounter): Promise<CheckEncounter> {
  const { combat, duellists, script } = encounter;
  for (const action of script.opening) await encounter.act(action);
  expectSame("Combat#round", combat.round, 1);
  expectSame("Combat#combatant", combat.combatant?.actorId, duellists.attacker.id);
  return encounter;
}

export class Duel {
  private readonly card = foundry.utils.randomID();

  constructor(private readonly encounter: CheckEncounter) {}

  get message(): ChatMessage.Implementation {
    return required("ChatMessage", world().messages.get(this.card));
  }

  private get lostHp(): number {
    return FULL_HP - hpOf(this.encounter.duellists.target);
  }

  async attack(): Promise<this> {
    const { encounter } = this;
    const { attacker, target } = encounter.duellists;
    const { weaponType, attack } = encounter.script;
    const item = required(weaponType, attacker.items.find(({ type }) => type === weaponType)?.id);
    const aim = { fighter: encounter.fighterOf(attacker), item, targets: [encounter.fighterOf(target)] };
    await encounter.act(attack(aim), this.card);
    await this.answer();
    this.compare();
    return this;
  }

  async correctToHit(): Promise<void> {
    const { card } = this;
    const entry = required("Ledger entry", ledgerOf(this.encounter.combat.uuid).since(card).at(-1));
    const dice = entry.dice.flatMap(({ question }) => {
      const faces = this.encounter.script.sureHit[question.step];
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
    expectSame("Combat#combatant", this.encounter.combat.combatant?.actorId, this.encounter.duellists.attacker.id);
  }

  /** The dice are real, so the outcome is judged by whether the card, its Rolls and the target's HP tell one story. */
  private compare(): void {
    const data = required("CardData", cardData(this.message));
    expectSame("system.state", data.state, "done");
    expectSame("ChatMessage#whisper", this.message.whisper, [world().user.id]);
    const { lines } = required("Receipt", receiptIn(data));
    const rolls = this.message.rolls.map(revived);
    const { hits, isDamage } = this.encounter.script;

    const rollLine = lines.find((line) => line.type === "roll");
    const hit = required("RollLine", rollLine);
    const verdicts = rolls.map(hits).filter((verdict) => verdict !== null);
    expectSame("Roll#dice", rolls[0]?.dice[0]?.results[0]?.result, hit.first.face);
    expectSame("Roll#success", verdicts, [hit.success]);

    const pips = lines.flatMap((line) => (line.type === "amount" && line.label === "damage" ? line.pips : []));
    const totals = rolls.filter(isDamage).map(({ total }) => total ?? 0);
    expectSame("Roll#total", sumOf(totals), sumOf(pips.map(({ adds }) => adds)));

    const dealt = lines.flatMap((line) => (line.type === "dealt" ? [line.total] : []));
    expectSame("DealtLine", dealt.length, hit.success ? 1 : 0);
    expectSame("system.hp.value", FULL_HP - this.lostHp, FULL_HP - sumOf(dealt));
  }

  /** The first option is to roll the defence, or to take the blow. */
  private async answer(): Promise<void> {
    const prompts = ledgerOf(this.encounter.combat.uuid).jobs.flatMap(promptsOf);
    const answers = Object.fromEntries(prompts.map((prompt) => [promptKey(prompt), prompt.options[0]?.id ?? ""]));
    if (prompts.length > 0)
      await this.encounter.ask({ kind: "answer", ...this.encounter.address(), card: this.card, answers });
  }
}
