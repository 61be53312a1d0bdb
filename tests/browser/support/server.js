// The real binary, on a free port and with a data directory of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

const ROOT = path.resolve(import.meta.dirname, "../../..");
const TARGET = process.env.CARGO_TARGET_DIR || "target";
export const BINARY = path.resolve(ROOT, process.env.HEADCOUNT_BINARY || path.join(TARGET, "debug/headcount"));

/** Such as `/rsvp`, to run the tests under a base URL with a path. */
const BASE_PATH = process.env.BASE_PATH ?? "";

/** Every guest of a test has the same address, and is quicker than a person. */
export const RELAXED_LIMITS = `
[limits.submit]
min_interval = "0s"
max = 10000

[limits.user]
max = 100000

[limits.edge]
max = 100000

[limits.sign_in]
min_interval = "0s"
`;

export class Server {
  log = "";
  #folder;
  #process;
  #closed;

  async start(settings) {
    this.#folder = await mkdtemp(path.join(tmpdir(), "headcount-browser-"));
    await writeFile(path.join(this.#folder, "headcount.toml"), settings);
    // A base URL must name its port, so that is chosen beforehand.
    const address = `127.0.0.1:${BASE_PATH ? await freePort() : 0}`;
    const baseUrl = BASE_PATH ? ["--base-url", `http://${address}${BASE_PATH}`] : [];
    this.#process = spawn(BINARY, ["--listen", address, ...baseUrl], this.#options());
    await once(this.#process, "spawn");
    this.#closed = once(this.#process, "close");
    this.#process.stderr.on("data", (chunk) => (this.log += chunk));

    for await (const line of createInterface(this.#process.stdout)) {
      this.url ??= line.match(/serving at (http\S+)/)?.[1].concat(BASE_PATH);
      this.setupLink ??= line.match(/http\S+\/setup\/\S+/)?.[0];
      if (this.url && this.setupLink) return;
    }
    await this.#closed;
    throw new Error(`The server did not start:\n${this.log}`);
  }

  /** Runs a command such as `key create` on the same database, and returns what it printed. */
  run(args, input = "") {
    return execFileSync(BINARY, args, { ...this.#options(), input, stdio: "pipe", encoding: "utf8" }).trim();
  }

  async stop() {
    if (this.#closed) this.#process.kill("SIGKILL");
    await this.#closed;
    await rm(this.#folder, { recursive: true, force: true });
  }

  /** The developer's own settings must not lead a test to a real database or mail server. */
  #options() {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("HEADCOUNT_")));
    return { cwd: this.#folder, env };
  }
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
