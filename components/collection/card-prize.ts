/** A win that gives a card once. A mode that gives cards lists its own in its `card-prizes.ts`. */
export interface CardPrize {
  id: string | number;
  href: string;
  name: string;
  note: string;
  received: boolean;
}
