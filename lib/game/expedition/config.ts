export const expeditionSections = {};
