import { headers } from "next/headers";
import type { ReactNode } from "react";
import { OddsScreen } from "@/components/odds/odds-screen.tsx";
import { localeOfHeader } from "@/lib/i18n/translate.ts";
import { asCaller } from "@/lib/server/db/transaction.ts";
import { currentHost } from "@/lib/server/host.ts";
import { liveVersion, publicConfig } from "@/lib/server/liveops/versions.ts";

/** Rendered on the server, so that the odds can be read without JavaScript. */
export default async function OddsPage(): Promise<ReactNode> {
  const locale = localeOfHeader((await headers()).get("Accept-Language"));
  const host = await currentHost();
  const now = host.now();
  const live = await asCaller(host.db, null, (tx) => liveVersion(tx, now));
  return <OddsScreen served={publicConfig(live, now)} servedAt={now} locale={locale} />;
}
