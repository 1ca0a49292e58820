export const rpgEvents = [] as const;
