// The formats in which worlds are stored, and the steps between them.
/** Brings a world from the format before `to`. It can be cut off and run again, so it must be safe to repeat. */
export interface Migration {
  to: number;
  run(): Promise<void>;
}

/** Oldest first. Each comes with a stored world of the format before it, in tests/worlds. */
export const MIGRATIONS: readonly Migration[] = [
  // Ledgers are packed, and the world's is on shelves. Plain ones are still read, so nothing is rewritten: the new
  // number keeps an earlier release, which could not read them, from writing over them.
  { to: 2, run: () => Promise.resolve() },
];

/** The format of actors, items, encounters and settings. Cards carry their own version. */
export const latestFormat = (migrations: readonly Migration[]): number => migrations.at(-1)?.to ?? 1;

/** Saves the format after each step, so that one which fails is the first to run next time. 0 is a new world. */
export async function upgrade(
  stored: number,
  migrations: readonly Migration[],
  save: (format: number) => Promise<unknown>,
): Promise<void> {
  if (stored === 0) return void (await save(latestFormat(migrations)));
  for (const migration of migrations.filter(({ to }) => to > stored)) {
    await migration.run();
    await save(migration.to);
  }
}
