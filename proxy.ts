import { NextResponse } from "next/server";
import { pageGuard } from "./lib/server/http/page-guard.ts";
import { pagePolicy } from "./lib/server/http/page-policy.ts";
import { pageWithPreview } from "./lib/server/previews/page.ts";
import { readSettings, type Settings } from "./lib/server/settings.ts";

let settings: Settings | undefined;
let policy: string | undefined;
let guard: ReturnType<typeof pageGuard> | undefined;

/** The policy names origins from the settings, which `headers` in next.config.ts would freeze into the build. */
export async function proxy(request: Request): Promise<Response> {
  settings ??= readSettings(process.env);
  policy ??= pagePolicy(settings, process.env.NODE_ENV === "development");
  guard ??= pageGuard(settings.SNSHERO_RATE_FACTOR);
  const now = Date.now();
  const refusal = guard(request, now);
  if (refusal) return refusal;
  const response = (await pageWithPreview(request, settings.SITE_URL, now)) ?? NextResponse.next();
  response.headers.set("Content-Security-Policy", policy);
  return response;
}

export const config = { matcher: "/((?!api/v1/|auth/v1/|_next/static/).*)" };
