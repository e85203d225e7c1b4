/** Fetches Python's files one after another, so that it can start on each while the next comes. */
import { track } from "./progress.ts";
import { unpack } from "./unpacking.ts";

const BROKEN = "Python could not be downloaded. Check your connection, then try again.";
const GONE = "The book has been updated since this page was opened. Reload the page to carry on.";
const PATIENCE = 20_000;
/** Asking for the next file this many bytes early keeps the line busy. */
const OVERLAP = 150_000;

let turn = Promise.resolve();

/** Passes on the file's bytes until they end or stall. Says whether the site still has the file. */
async function receive(url: string, onPiece: (piece: Uint8Array) => void): Promise<boolean> {
  const stalled = new AbortController();
  const wait = () => setTimeout(() => stalled.abort(), PATIENCE);
  let timer = wait();
  const write = (piece: Uint8Array) => {
    clearTimeout(timer);
    timer = wait();
    onPiece(piece);
  };
  const response = await fetch(url, { signal: stalled.signal, priority: "low" }).catch(() => null);
  // The unpacker notices a file that was cut off.
  if (response?.ok) await response.body?.pipeTo(new WritableStream({ write })).catch(() => null);
  clearTimeout(timer);
  return response?.status !== 404;
}

export async function download(url: string, size: number): Promise<Blob> {
  const progress = track(size);
  const [mine, next] = [turn, Promise.withResolvers<void>()];
  turn = next.promise;
  await mine;
  const { add, file } = unpack();
  const advance = (bytes: number) => {
    if (size - progress.add(bytes) < OVERLAP) next.resolve();
  };
  advance(0);
  const exists = await receive(url, (piece) => {
    add(piece);
    advance(piece.length);
  });
  add(null);
  next.resolve();
  progress.end();
  const blob = await file;
  if (!blob) throw new Error(exists ? BROKEN : GONE);
  return blob;
}
