import { ALL_TILES } from "../hubs/tiles.ts";

/** Every other page counts as play, so it is safe from updates and must fit a phone. */
export const MENUS = [
  ...["/", "/arena", "/adventure", "/goals", "/settings", "/account", "/inbox", "/loadout", "/faction"],
  ...["/terms", "/privacy", "/support", "/profile", "/friends"],
  ...ALL_TILES.filter(({ isMenu }) => isMenu).map(({ href }) => href),
];
