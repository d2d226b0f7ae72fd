// The keys of the language file as types, so that a misspelt one does not compile. No wording reaches the rules.
import type en from "../../../lang/en.json";

type Paths<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${Paths<Tree[Name]>}`;
}[keyof Tree & string];

/** The path of a string under `SENRETSU`, such as `Reason.noTarget`. */
export type LangKey = Paths<typeof en.SENRETSU>;

/** `KeyUnder<"Reason">` has `noTarget`. */
export type KeyUnder<Prefix extends string, Key = LangKey> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;
