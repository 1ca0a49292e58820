export const relicRunEvents = [] as const;
