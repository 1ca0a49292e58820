import { useQuery } from "@tanstack/react-query";
import { draftFormatOf } from "../game/modes/daily-draft/deal.ts";
import type { Format } from "../game/systems/formats/config.ts";
import { dayOf } from "../game/systems/wallet/daily.ts";
import { callApi } from "./account/api.ts";
import type { Game } from "./game.ts";

/** Once the accounts' draft is dealt, it keeps its format whatever staff publish. */
export function useDraftFormat(game: Game): Format | undefined {
  const day = dayOf(game);
  const isAccount = game.player.account !== undefined;
  const { data } = useQuery({
    queryKey: ["draft-format", day, game.config.dailyDraft.formatIds],
    queryFn: () => callApi("GET /draft/format"),
    enabled: isAccount,
  });
  return (isAccount && data?.format) || draftFormatOf(game.config, day);
}
