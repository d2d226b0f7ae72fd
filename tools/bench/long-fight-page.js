/* global game, Actor, ChatMessage, document, foundry, window */
/* global TOUGH, named, isD6, foe, weaponOf, scriptHit, succeeded, act, until */
// Runs in the GM's seat of the practice table, on its starter fight. The browser tests use it too.

const leader = () => named(isD6() ? "Ren" : "Aoi");
const hpOfActor = (actor) => actor.system.hp.value;

/** A hit, to its last write. If the d6 target is asked for its reaction, it takes the blow. */
async function hit(attacker, target) {
  const hp = hpOfActor(target);
  scriptHit();
  const { card } = succeeded(await game.senretsu.attack(weaponOf(attacker), target, { force: true }));
  if (game.messages.get(card).system.state === "waiting") {
    const button = () => document.querySelector(`[data-message-id="${card}"] [data-do=answer]`);
    await until(button);
    button().click();
  }
  const isOpen = () => game.combat.system.ledger.commit || JSON.parse(game.settings.get("senretsu", "ledger")).commit;
  await until(() => hpOfActor(target) < hp && !isOpen());
  return card;
}

window.longFight = {
  /** Makes the foe too tough to fall. Unless it `reacts`, it is never asked. */
  async prepare(reacts = false) {
    await foe().actor.update(TOUGH);
    if (isD6() && !reacts) await act({ type: "standing", targets: [foe().id], answer: "take" });
  },

  /** The leader hits the foe, out of turn if need be, so that every attack is alike and none ends the round. */
  attack: () => hit(leader().actor, foe().actor),

  /** Lengthens the history by copies of its newest entry and card, which is far quicker than playing them. */
  async age(actions) {
    const { ledger } = game.combat.system;
    const depth = Number(ledger.depth);
    const added = { depth: String(depth + actions) };
    for (let i = 0; i < actions; i++) added[`entry${depth + i}`] = ledger[`entry${depth - 1}`];
    for (let page = 0; page < Math.min(10, Math.floor(actions / 10)); page++)
      added[`seen${page}`] = JSON.stringify(Array.from({ length: 10 }, () => foundry.utils.randomID()));
    await game.combat.update({ system: { ledger: added } });
    const card = { ...game.messages.contents.at(-1).toObject(), sound: null };
    // The log would be laid out again for each card.
    const log = document.querySelector("#chat .chat-log");
    log.style.display = "none";
    const posted = await ChatMessage.createDocuments(Array.from({ length: actions }, () => card));
    await until(() => log.lastElementChild?.dataset.messageId === posted.at(-1).id);
    log.style.display = "";
  },

  /** Two who are in no encounter. Gives the function by which one hits the other. */
  async strangers() {
    const sources = [leader(), foe()].map(({ actor }) => ({ ...actor.toObject(), flags: {} }));
    const [attacker, target] = await Actor.createDocuments(sources);
    await target.update(TOUGH);
    return () => hit(attacker, target);
  },
};
