/** Nothing is heard here: a sound is only noted. */
export const sounds: string[] = [];

export const playSound = (name: string): void => void sounds.push(name);
