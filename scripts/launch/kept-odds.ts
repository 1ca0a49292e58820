import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  createServer,
  get,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type RequestListener,
  type Server,
  type ServerResponse,
} from "node:http";
import { duplexPair } from "node:stream";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import QuickLRU from "quick-lru";
import { localeOfHeader } from "../../lib/i18n/translate.ts";
import { asRequest } from "../../lib/server/db/allowance.ts";
import { watchOddsEdition } from "../../lib/server/fairness/odds-edition.ts";
import { PAGE_METHODS, pageGuard, RENDERED_PAGE } from "../../lib/server/http/page-guard.ts";
import { createPacer } from "../../lib/server/pacer.ts";
import type { Services } from "../../lib/server/services.ts";

const KEPT_PAGES = 40;
/** With these, Next's router asks for a part of the page as data. */
const ROUTER_HEADER = /^(rsc$|next-)/;
/** Such data has the status 200 even if rendering failed, and React writes this into it. */
const FAILED_PAYLOAD = ':E{"digest"';
const TAKES_GZIP = /\bgzip\b(?!;\s*q=0(?![.\d]*[1-9]))/;

interface RenderedPage {
  status: number;
  headers: OutgoingHttpHeaders;
  gzipped: Buffer;
  isSound: boolean;
}

/** Next reads `/x/../odds` as `/odds`, so this does too. */
function addressOf({ url }: IncomingMessage): URL | null {
  return URL.parse(String(url), "http://game");
}

/** All of a request that the page depends on. The renderer sees no more, so one reader cannot change another's page. */
function variantOf({ headers }: IncomingMessage): OutgoingHttpHeaders {
  return {
    ...Object.fromEntries(Object.entries(headers).filter(([name]) => ROUTER_HEADER.test(name))),
    "accept-language": localeOfHeader(headers["accept-language"]),
  };
}

/** Over a connection in memory, so that a slow or departed reader does not hold up those who wait for the same page. */
async function render(renderer: Server, path: string, asked: OutgoingHttpHeaders): Promise<RenderedPage> {
  const [near, far] = duplexPair();
  renderer.emit("connection", far);
  far.once("close", () => near.push(null));
  const [answer] = (await once(get({ path, headers: asked, createConnection: () => near }), "response")) as [
    IncomingMessage,
  ];
  const body = await buffer(answer).finally(() => far.destroy());
  const gzipped = await promisify(gzip)(body);
  const isSound = answer.statusCode === 200 && !body.includes(FAILED_PAYLOAD);
  const { connection: _connection, date: _date, "transfer-encoding": _chunked, ...headers } = answer.headers;
  if (isSound) {
    headers.etag = `W/"${createHash("sha256").update(gzipped).digest("base64url")}"`;
    headers["cache-control"] = "public, no-cache";
    headers.vary = [headers.vary ?? [], "Accept-Language", "Accept-Encoding"].flat().join(", ");
  }
  return { status: answer.statusCode ?? 500, headers, gzipped, isSound };
}

async function send(request: IncomingMessage, response: ServerResponse, page: RenderedPage): Promise<void> {
  const { status, headers, gzipped } = page;
  if (headers.etag && request.headers["if-none-match"]?.includes(String(headers.etag))) {
    response.writeHead(304, headers).end();
    return;
  }
  const takesGzip = TAKES_GZIP.test(request.headers["accept-encoding"] ?? "");
  const body = takesGzip ? gzipped : await promisify(gunzip)(gzipped);
  const encoding = takesGzip ? { "content-encoding": "gzip" } : {};
  response.writeHead(status, { ...headers, ...encoding, "content-length": body.length }).end(body);
}

/** Has `handler` render each form of the odds page once for each edition of the odds, and serves it from memory. */
export function withKeptOdds(
  handler: RequestListener,
  services: Pick<Services, "db" | "now" | "rateFactor">,
): RequestListener {
  const renderer = createServer(handler);
  const guard = pageGuard(services.rateFactor);
  const readEdition = watchOddsEdition(services);
  const paced = createPacer();
  const pages = new QuickLRU<string, Promise<RenderedPage>>({ maxSize: KEPT_PAGES });

  async function pageFor(request: IncomingMessage, sender: OutgoingHttpHeaders): Promise<RenderedPage> {
    const [path, variant] = [RENDERED_PAGE + addressOf(request)?.search, variantOf(request)];
    const key = JSON.stringify([await asRequest(readEdition), path, variant]);
    let page = pages.get(key);
    if (!page) {
      page = paced(() => render(renderer, path, { ...variant, ...sender }));
      pages.set(key, page);
      const forget = (): boolean => pages.delete(key);
      page.then(({ isSound }) => isSound || forget(), forget);
    }
    return page;
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const sender = { "x-forwarded-for": String(request.headers["x-forwarded-for"]) };
    const refusal = guard(new Request(`http://game${RENDERED_PAGE}`, { headers: sender }), Date.now());
    if (refusal) response.writeHead(refusal.status, Object.fromEntries(refusal.headers)).end(await refusal.text());
    else await send(request, response, await pageFor(request, sender));
  }

  return (request, response) => {
    const isForOdds = addressOf(request)?.pathname === RENDERED_PAGE && PAGE_METHODS.includes(String(request.method));
    // If the database fails, Next has the error page.
    if (isForOdds) answer(request, response).catch(() => handler(request, response));
    else handler(request, response);
  };
}
