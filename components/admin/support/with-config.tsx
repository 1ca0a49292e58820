import type { ReactNode } from "react";
import { useAdminQuery } from "@/lib/client/admin/queries.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { Loaded } from "../shell/loaded.tsx";

/** The published config, which names cards and packs. */
export function WithConfig({ children }: { children(config: Config): ReactNode }): ReactNode {
  return <Loaded query={useAdminQuery("GET /admin/config")}>{({ config }) => children(config)}</Loaded>;
}
