import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../lib/server/settings.ts";
import { freePort } from "../../scripts/harness/server.ts";
import { listen } from "../../scripts/launch/listen.ts";

const MEGABYTE = Buffer.alloc(1_000_000, "x");

test("a body that nobody wants is answered and left unread, and a write to a page never reaches Next", async () => {
  const PORT = await freePort();
  const { server, serve, drain } = await listen(readSettings({ PORT }));
  onTestFinished(drain);
  serve((_request, response) => response.writeHead(404).end());
  const accepted: Socket[] = [];
  server.on("connection", (socket) => accepted.push(socket));

  async function upload(line: string) {
    const socket = connect(Number(PORT), "127.0.0.1").on("error", () => {});
    socket.write(`${line} HTTP/1.1\r\nHost: game\r\nContent-Length: ${30 * MEGABYTE.length}\r\n\r\n`);
    for (let sent = 0; sent < 30; sent++) socket.write(MEGABYTE);
    const [answer] = await once(socket, "data");
    expect(String(answer)).toContain("Connection: close");
    await new Promise((closed) => socket.on("close", closed));
    return Number(String(answer).split(" ")[1]);
  }
  const lines = [
    "POST /",
    "PUT /nowhere",
    "POST /api/v1/../../shop",
    "POST /api/v1/nowhere",
    "GET /",
    "POST /api/v1/%zz",
  ];
  expect(await Promise.all(lines.map(upload))).toEqual([405, 405, 405, 404, 404, 400]);
  for (const { bytesRead } of accepted) expect(bytesRead).toBeLessThan(MEGABYTE.length);
});
