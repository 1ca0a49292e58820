import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Relay {
  url: string;
  silence(): void;
  /** Goes silent as these words are on their way. */
  silenceAt(words: string): void;
  /** New connections work. As after a failover, the old ones stay silent, and neither end hears the other close. */
  mend(): void;
  /** The connections that the game has not closed. */
  open(): number;
  close(): void;
}

/** A stretch of network on loopback, in front of the database at `url`, that can lose everything without a word. */
export async function startRelay(url: string): Promise<Relay> {
  const address = new URL(url);
  const target = Number(address.port);
  const links = new Set<{ near: Socket; far: Socket; isDead: boolean }>();
  let isSilent = false;
  let fatalWords: string | undefined;

  function silence(): void {
    [isSilent, fatalWords] = [true, undefined];
    for (const link of links) link.isDead = true;
  }

  const server = createServer({ noDelay: true }, (near) => {
    const link = { near, far: connect({ port: target, host: "127.0.0.1", noDelay: true }), isDead: isSilent };
    links.add(link);
    for (const [from, to] of [
      [near, link.far],
      [link.far, near],
    ] as const) {
      from.on("data", (bytes) => {
        if (fatalWords && bytes.includes(fatalWords)) silence();
        if (!link.isDead) to.write(bytes);
      });
      from.on("error", () => {}).on("close", () => link.isDead || to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  address.port = String((server.address() as AddressInfo).port);

  return {
    url: address.href,
    silence,
    silenceAt(words: string): void {
      fatalWords = words;
    },
    mend(): void {
      isSilent = false;
    },
    open: () => [...links].filter(({ near }) => !near.destroyed).length,
    close(): void {
      server.close();
      for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
    },
  };
}
