// Makes an actor's tokens show the form that it has taken.
import * as v from "valibot";
import { readStored } from "../../rules/common/stored";
import { SYSTEM, world } from "../core/system";
import { formStepsOf, type Look } from "./forms";

type Token = TokenDocument.Implementation;

const faceSchema = v.object({ name: v.string(), texture: v.object({ src: v.nullable(v.string()) }) });

type Face = v.InferOutput<typeof faceSchema>;

/** A prototype's picture can be a wildcard, which a placed token's cannot. */
const faceFor = ({ tokenName, tokenImg, img }: Look): Face => ({
  name: tokenName,
  texture: { src: tokenImg.includes("*") ? img : tokenImg },
});

const faceOf = ({ name, texture }: Token): Face => ({ name, texture: { src: texture.src ?? null } });

const linkedTokensOf = ({ id }: Actor.Implementation): Token[] =>
  world()
    .scenes.contents.flatMap((scene) => scene.tokens.contents)
    .filter(({ actorLink, actorId }) => actorLink && actorId === id);

/** A linked token can have a name and a picture of its own, and gets them back with the actor's own form. */
export async function writeTokens(
  actor: Actor.Implementation,
  look: Look,
  { leavesOwnForm }: { leavesOwnForm: boolean },
): Promise<void> {
  const face = faceFor(look);
  if (actor.token) {
    await actor.token.update({ ...face, flags: { [SYSTEM]: { unlettered: look.unlettered } } });
    return;
  }
  const isInOwnForm = formStepsOf(actor).length === 0;
  for (const token of linkedTokensOf(actor)) {
    if (isInOwnForm) {
      const own = readStored(faceSchema, token.flags[SYSTEM]?.ownFace) ?? face;
      await token.update({ ...own, flags: { [SYSTEM]: { ownFace: "" } } });
    } else {
      const kept = leavesOwnForm ? { flags: { [SYSTEM]: { ownFace: JSON.stringify(faceOf(token)) } } } : {};
      await token.update({ ...face, ...kept });
    }
  }
}
