export const storySections = {};
