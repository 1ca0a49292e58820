export const liveSections = {};
