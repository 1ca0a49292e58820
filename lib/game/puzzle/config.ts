export const puzzleSections = {};
