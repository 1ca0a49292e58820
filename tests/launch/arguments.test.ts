import { expect, test } from "vitest";
import { readArguments } from "../../scripts/cli/arguments.ts";

test("options become the settings that they override", () => {
  expect(readArguments([])).toEqual({ command: { name: "serve" }, overrides: {} });
  expect(readArguments(["--port", "8080", "--host=0.0.0.0", "--data-dir", "my games"]).overrides).toEqual({
    PORT: "8080",
    HOST: "0.0.0.0",
    SNSHERO_DATA_DIR: "my games",
  });
  expect(readArguments(["restore", "game.tar.gz"]).command).toEqual({ name: "restore", file: "game.tar.gz" });
  expect(readArguments(["backup", "--help"]).command).toEqual({ name: "help" });
});

test.each([
  [["--port", "eighty"], "--port must be a number from 1 to 65535."],
  [["--port", "0"], "--port must be a number from 1 to 65535."],
  [["--port", "65536"], "--port must be a number from 1 to 65535."],
  [["--port"], "'--port <value>' argument missing"],
  [["--host", " "], "--host needs a value."],
  [["--data-dir="], "--data-dir needs a value."],
  [["--prot", "80"], "Unknown option '--prot'."],
  [["bakup"], 'There is no command "bakup".'],
  [["backup"], '"backup" takes one file'],
  [["restore", "my", "game.tar.gz"], '"restore" takes one file'],
  [["move-to-postgres", "postgres://game:hunter2@127.0.0.1/game"], /^"move-to-postgres" takes no argument\.\n[^:]+$/],
])("%j is explained", (args, message) => {
  expect(() => readArguments(args)).toThrow(message);
});
