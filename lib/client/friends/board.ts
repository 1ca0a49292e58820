import type { Ratings } from "../../game/systems/friends/ratings.ts";

export interface Ranked<Entrant> {
  entrant: Entrant;
  place: number;
  rating: number;
  played: number;
}

/** Those with a rating in the format, the best first. Of equal ratings, the one with more battles behind it leads. */
export function rankFriends<Entrant extends { ratings: Ratings }>(
  entrants: Entrant[],
  formatId: string,
): Ranked<Entrant>[] {
  return entrants
    .flatMap((entrant) => {
      const rated = entrant.ratings[formatId];
      return rated ? [{ entrant, ...rated }] : [];
    })
    .sort((a, b) => b.rating - a.rating || b.played - a.played)
    .map((row, index) => ({ ...row, place: index + 1 }));
}
