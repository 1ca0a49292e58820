import { NextResponse } from "next/server";
import { pagePolicy } from "./lib/server/http/page-policy.ts";
import { readSettings } from "./lib/server/settings.ts";

let policy: string | undefined;

/** The policy names origins from the settings, which `headers` in next.config.ts would freeze into the build. */
export function proxy(): NextResponse {
  policy ??= pagePolicy(readSettings(process.env), process.env.NODE_ENV === "development");
  return NextResponse.next({ headers: { "Content-Security-Policy": policy } });
}

export const config = { matcher: "/((?!api/v1/|auth/v1/|_next/static/).*)" };
