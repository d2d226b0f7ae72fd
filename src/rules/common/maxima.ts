// What follows when a pool's maximum is edited.
/** What a pool holds once its maximum is edited. A full one stays full, so a new character needs no topping up. */
export function valueUnder({ value, max }: { value: number; max: number }, newMax: number): number {
  if (value === max) return newMax;
  return newMax < max ? Math.min(value, newMax) : value;
}
