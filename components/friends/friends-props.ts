import type { Game } from "@/lib/client/game.ts";
import type { FriendsView } from "@/lib/contract/friends.ts";

export interface FriendsProps {
  game: Game;
  accountId: string;
  view: FriendsView;
}
