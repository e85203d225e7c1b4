/** How far the downloads of Python's files have got, taken together. */

interface Download {
  size: number;
  received: number;
  isOver: boolean;
}

/** The current batch. Finished ones stay until all are, so that progress never runs backwards. */
let batch: Download[] = [];
const listeners = new Set<(fraction: number) => void>();

function reportProgress(): void {
  const total = (key: "received" | "size") => batch.reduce((sum, each) => sum + each[key], 0);
  for (const listener of listeners) listener(total("received") / total("size"));
}

/** Hear what share of the downloads has arrived, from 0 to 1. Returns the way to stop. */
export function followProgress(listener: (fraction: number) => void): () => void {
  listeners.add(listener);
  if (batch.length) reportProgress();
  return () => listeners.delete(listener);
}

/** Count a download in. `add` gives the bytes that it has received so far. */
export function track(size: number): { add(bytes: number): number; end(): void } {
  const download = { size, received: 0, isOver: false };
  batch.push(download);
  return {
    add(bytes) {
      download.received += bytes;
      reportProgress();
      return download.received;
    },
    end() {
      download.isOver = true;
      if (batch.every(({ isOver }) => isOver)) batch = [];
    },
  };
}
