export const routineEvents = [] as const;
