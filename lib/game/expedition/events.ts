export const expeditionEvents = [] as const;
