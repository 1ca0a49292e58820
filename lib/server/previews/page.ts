// A page is a static shell that is the same for every link to it. A chat runs no script, so the shell is sent with
// the link's own tags written into its head.
import { readFile } from "node:fs/promises";
import { html } from "hono/html";
import { PLAIN_PAGE_HEADER } from "../../contract/headers.ts";
import { PREVIEW_SIZE } from "../../contract/previews.ts";
import type { Locale } from "../../game/kernel/locale.ts";
import { localeOfHeader } from "../../i18n/translate.ts";
import { ownOrigin } from "../http/origin.ts";
import { type LinkPreview, previewOf } from "./links.ts";

const SITE_NAME = "SNSHero Revolution";
const CHARSET = /<meta charset="utf-8"\/?>/i;
const SHELL_TIMEOUT_MS = 3_000;

function tagsOf(preview: LinkPreview, origin: string, locale: Locale): string {
  const title = [preview.title?.[locale] ?? SITE_NAME, preview.detail].filter(Boolean).join(" · ");
  const shared = {
    title,
    description: preview.description[locale],
    image: `${origin}/preview/${preview.picture}`,
    "image:alt": title,
  };
  const { width, height } = PREVIEW_SIZE;
  const openGraph = { type: "website", site_name: SITE_NAME, ...shared, "image:width": width, "image:height": height };
  const twitter = { card: "summary_large_image", ...shared };
  return [
    ...Object.entries(openGraph).map(([name, value]) => html`<meta property="og:${name}" content="${value}"/>`),
    ...Object.entries(twitter).map(([name, value]) => html`<meta name="twitter:${name}" content="${value}"/>`),
  ].join("");
}

/** Nothing in development, which builds no page ahead. Vercel keeps the built pages apart from this code. */
async function builtPage({ origin, pathname }: URL): Promise<string | undefined> {
  if (process.env.NODE_ENV === "development") return undefined;
  if (!process.env.VERCEL) return readFile(`.next/server/app${pathname}.html`, "utf8");
  const response = await fetch(origin + pathname, {
    headers: { [PLAIN_PAGE_HEADER]: "1" },
    // A protected deployment redirects to Vercel's own sign-in page.
    redirect: "manual",
    signal: AbortSignal.timeout(SHELL_TIMEOUT_MS),
  });
  return response.ok ? response.text() : undefined;
}

/** Nothing where the page is to be served as it was built. */
export async function pageWithPreview(
  request: Request,
  siteUrl: string | undefined,
  now: number,
): Promise<Response | undefined> {
  const { headers } = request;
  // With `RSC`, Next's router asks for the page as data.
  if (headers.has("RSC") || headers.has(PLAIN_PAGE_HEADER)) return undefined;
  const url = new URL(request.url);
  const preview = previewOf(url, now);
  const page = preview && (await builtPage(url).catch(() => undefined));
  if (!page) return undefined;
  const tags = tagsOf(preview, siteUrl ?? ownOrigin(request), localeOfHeader(headers.get("Accept-Language")));
  // Without SITE_URL the tags repeat the request's Host, so no cache may give this answer to anyone else.
  return new Response(
    page.replace(CHARSET, (charset) => charset + tags),
    { headers: { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "private, no-cache" } },
  );
}
