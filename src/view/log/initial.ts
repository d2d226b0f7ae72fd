// What stands in for a picture that there is not.

/** The first letter of a name, past any bracket that it opens with. */
export const initialOf = (name: string): string => /[\p{L}\p{N}]/u.exec(name)?.[0] ?? "?";
