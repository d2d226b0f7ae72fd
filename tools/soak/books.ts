// The soak's oracle. It reads only cards and edits by hand, as a suspicious player would, and runs no rule.
import type { CardState, Receipt } from "../../src/referee/receipt";
import type { Fight } from "../../src/rules/common/fight";
import type { PoolId } from "../../src/rules/common/pools";

/** One pool of one actor. */
interface Account {
  name: string;
  pool: string;
  value: number;
  /** An undo keeps within these when it gives back a difference. */
  lowest: number;
  highest: number;
  /** The values that it may hold instead, because the last step left that open. */
  leeway: { from: number; to: number } | null;
}

/** What a card says of one pool, from its first line about it to its last. */
interface Claim {
  account: Account;
  before: number;
  after: number;
}

/** The d6 game's note of who may have first aid. No card shows it. */
const UNSHOWN = "wounded";

export const poolsOf = (fighter: Fight["fighters"][number]): Record<string, number> =>
  fighter.pools as Record<string, number>;

/** Each pool must hold its start, plus what the cards that stand say, plus what was typed in. */
export class Books {
  private readonly accounts = new Map<string, Account>();
  private readonly standing = new Map<string, Claim[]>();
  /** By waiting card, whose HP the cards after it have changed. */
  private readonly changedSince = new Map<string, Map<string, Account[]>>();
  private overtaken: string | null = null;
  /** How often a pool was let off with a value within its leeway. */
  allowances = 0;

  constructor(start: Fight) {
    for (const fighter of start.fighters) {
      const { uuid, name, statBlock } = fighter;
      for (const [pool, value] of Object.entries(poolsOf(fighter))) {
        const lowest = pool === "hp" && start.game === "d100" ? -Infinity : 0;
        const highest = (pool === "hp" ? statBlock.maxHp : statBlock.limits?.[pool as PoolId]) ?? Infinity;
        if (pool !== UNSHOWN)
          this.accounts.set(`${uuid}/${pool}`, { name, pool, value, lowest, highest, leeway: null });
      }
    }
  }

  /** A card is posted, rewritten or stamped. Only one that is done counts. */
  readCard(card: string, state: CardState, receipt: Receipt | null): void {
    // A correction's new dice fall while its old result still stands.
    if (state === "rolling") return;
    for (const claim of this.standing.get(card) ?? []) this.withdraw(claim);
    const claims = state === "done" && receipt ? this.claimsIn(receipt) : [];
    for (const { account, before, after } of claims) this.shift(account, after - before);
    this.standing.set(card, claims);
    // A called roll can wait all session. Its trap takes its place among the others when it springs.
    const isOnlyCalled = receipt?.prompts.every(({ step }) => step === "call") ?? false;
    if (state !== "waiting" || !isOnlyCalled) this.checkOrder(card, state, claims);
  }

  /** A card that waits has its place in the chat, so no later card may reach the same HP first. */
  private checkOrder(card: string, state: CardState, claims: Claim[]): void {
    const health = claims.map(({ account }) => account).filter(({ pool }) => pool === "hp");
    const first = [...(this.changedSince.get(card)?.values() ?? [])].flat().find((each) => health.includes(each));
    if (first) this.overtaken = `a later card has changed ${first.name}'s HP before ${card}`;
    if (state !== "waiting") this.changedSince.delete(card);
    for (const later of this.changedSince.values()) later.set(card, health);
    if (state === "waiting" && !this.changedSince.has(card)) this.changedSince.set(card, new Map());
  }

  typed(uuid: string, pool: string, difference: number): void {
    const account = this.accounts.get(`${uuid}/${pool}`);
    if (account) this.shift(account, difference);
  }

  /** Names the first pool that holds something else than it should. */
  audit(fight: Fight): string | null {
    if (this.overtaken) return this.overtaken;
    for (const fighter of fight.fighters) {
      for (const [pool, stored] of Object.entries(poolsOf(fighter))) {
        const account = this.accounts.get(`${fighter.uuid}/${pool}`);
        if (!account) continue;
        const { name, value, leeway } = account;
        const isAllowed = leeway !== null && stored >= leeway.from && stored <= leeway.to;
        if (stored !== value && !isAllowed) return `${name}'s ${pool} is ${stored}, but should be ${value}`;
        if (stored !== value) this.allowances++;
        Object.assign(account, { value: stored, leeway: null });
      }
    }
    return null;
  }

  private claimsIn({ lines, cast }: Receipt): Claim[] {
    const claims = new Map<Account, Claim>();
    for (const line of lines) {
      if (line.type !== "pool") continue;
      const account = this.accounts.get(`${cast.find(({ id }) => id === line.who)?.uuid}/${line.pool}`);
      if (!account) throw new Error(`A card names ${line.who}'s ${line.pool}, which nobody has`);
      claims.set(account, { account, before: claims.get(account)?.before ?? line.before, after: line.after });
    }
    return [...claims.values()];
  }

  private shift(account: Account, difference: number): void {
    account.value += difference;
    if (account.leeway) account.leeway = { from: account.leeway.from + difference, to: account.leeway.to + difference };
  }

  /** Less than the whole comes back if the pool has been changed since, and is now as it was before or near a limit. */
  private withdraw({ account, before, after }: Claim): void {
    const { value, lowest, highest, leeway } = account;
    const difference = before - after;
    const isAtALimit = value + difference > highest || value + difference < lowest;
    account.value += difference;
    if (!leeway && !isAtALimit && (value === after || value !== before)) return;
    const { from, to } = leeway ?? { from: value, to: value };
    account.leeway = { from: from + Math.min(0, difference), to: to + Math.max(0, difference) };
  }
}
