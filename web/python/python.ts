/** The page's one Python: starts it, queues requests to it, and replaces it after Stop. */
import { file } from "./files.ts";
import { followProgress } from "./progress.ts";
import type { Output, Request, ToWorker } from "./protocol.ts";
import type { Sandbox } from "./sandbox.ts";
import { makeSnapshot, start } from "./start.ts";

/** `lsq` declined the request, for the reason in the message. */
export class Refusal extends Error {}

export interface Listeners {
  /** What is happening, in words, and while downloading how far it has got. */
  onStatus?: (status: string, fraction?: number) => void;
  onOutput?: (output: Output) => void;
  /** The request starts, or starts again after a download: forget any earlier output. */
  onStart?: () => void;
  signal?: AbortSignal;
}

const TOO_DEEP = /call stack|recursion/i;
const REHEARSAL = { times: 20, milliseconds: 2000 };

let starting: Promise<Sandbox> | undefined;
let snapshotting: Promise<void> | undefined;
let ready = false;
let busy: Sandbox | undefined;
/** How many requests the reader is waiting for. The page's own are too brief to mention. */
let awaited = 0;
let queue: Promise<unknown> = Promise.resolve();

function python(): Promise<Sandbox> {
  starting ??= start().then(
    (sandbox) => {
      ready = true;
      setTimeout(prepareForNextTime);
      return sandbox;
    },
    (error) => {
      starting = undefined;
      throw error;
    },
  );
  return starting;
}

/** Once the reader has had what they were waiting for. */
function prepareForNextTime(): void {
  const warm = ask({ action: "warm up" });
  snapshotting ??= warm.then(makeSnapshot);
  Promise.all([warm, snapshotting]).catch(() => {
    snapshotting = undefined;
  });
}

/** Start Python ahead of need, unless the reader has asked the browser to save data. */
export function warmUp(): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (!connection?.saveData) python().catch(() => undefined);
}

/**
 * Warm up, and then repeat a request that changes nothing. The browser optimises Python only once
 * it is busy, and doing that during the reader's first drag would make it stutter.
 */
export async function rehearse(request: Request): Promise<void> {
  warmUp();
  if (!(await starting)) return;
  const end = performance.now() + REHEARSAL.milliseconds;
  for (let left = REHEARSAL.times; left && performance.now() < end; left--) await ask(request);
}

export function isReady(): boolean {
  return ready && !busy;
}

function replace(sandbox: Sandbox): void {
  sandbox.end();
  starting = undefined;
  ready = false;
  python().catch(() => undefined);
}

async function waitFor<T>(download: Promise<T>, { onStatus }: Listeners): Promise<T> {
  const listener = (fraction: number) =>
    fraction < 1 ? onStatus?.("Loading Python…", fraction) : onStatus?.("Starting Python…");
  return download.finally(followProgress(listener));
}

async function perform(request: Request, listeners: Listeners): Promise<unknown> {
  const { signal, onStatus, onStart, onOutput } = listeners;
  signal?.throwIfAborted();
  if (!ready) onStatus?.("Loading Python…");
  const sandbox = await waitFor(python(), listeners);
  const send = async (message: ToWorker) => {
    busy = sandbox;
    const reply = await sandbox.send(message, onOutput);
    busy = undefined;
    if (reply.crash || reply.bloated) replace(sandbox);
    if (reply.crash) throw new Error(describeCrash(reply.crash));
    return reply;
  };
  for (;;) {
    signal?.throwIfAborted();
    onStatus?.("Running…");
    onStart?.();
    const reply = await send({ request: JSON.stringify(request) });
    if (reply.refusal) throw new Refusal(reply.refusal);
    if (!reply.needs) return reply.result;
    if (reply.bloated) throw new Error("Memory ran short before an import. Put imports first.");
    onStatus?.("Loading Python…");
    const archives = reply.needs.map(async (archive) => ({ archive, file: await file(archive) }));
    for (const archive of await waitFor(Promise.all(archives), listeners)) await send(archive);
  }
}

function describeCrash(crash: string): string {
  if (crash === "stopped") return "Stopped.";
  const cause = TOO_DEEP.test(crash)
    ? "The code went too many calls deep for the browser. Look for a function that calls itself."
    : "The code made Python shut down.";
  return `${cause} Python has restarted, so you can change the code and run it again.`;
}

/** Send a request to `lsq.site.messages`. Rejects with an error whose message is for the reader. */
export function ask<T>(request: Request, listeners: Listeners = {}): Promise<T> {
  const { signal } = listeners;
  if (busy && awaited) listeners.onStatus?.("Waiting for other code on this page…");
  else if (!ready) listeners.onStatus?.("Loading Python…");
  const onStatus: Listeners["onStatus"] = (...news) => {
    if (!signal?.aborted) listeners.onStatus?.(...news);
  };
  // The request ahead may be waiting for a download, so this one shows its progress too.
  const turn = waitFor(queue, { onStatus });
  const answer = turn.then(() => perform(request, { ...listeners, onStatus }));
  queue = answer.catch(() => undefined);
  if (listeners.onStatus) {
    awaited++;
    void queue.then(() => awaited--);
  }
  return new Promise((resolve, reject) => {
    // Whatever is running is what this request is waiting for, so Stop ends that.
    const stop = () => {
      busy?.end();
      reject(new Error("Stopped."));
    };
    signal?.addEventListener("abort", stop);
    (answer as Promise<T>)
      .finally(() => signal?.removeEventListener("abort", stop))
      .then(resolve, reject);
  });
}
