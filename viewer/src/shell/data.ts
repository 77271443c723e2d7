// What each game's page part, in src/, writes into the page.

export interface Heading {
  title: string;
  facts: string[];
  warnings: string[];
}

/** From the first up to, but without, the second. */
export type Span = [number, number];

/** A value that holds from its position until the next. */
export interface Changes<Value> {
  at: number[];
  values: Value[];
}

/** How many of the sorted numbers are at most `limit`. */
export function countUpTo(sorted: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function valueAt<Value>(changes: Changes<Value>, position: number): Value | undefined {
  return changes.values[countUpTo(changes.at, position) - 1];
}

export function within(spans: Span[], position: number): boolean {
  return spans.some(([first, end]) => position >= first && position < end);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

async function unpack(id: string): Promise<Response> {
  const bytes = atob(document.getElementById(id)?.textContent ?? "");
  const packed = new Uint8Array(bytes.length);
  for (let i = 0; i < bytes.length; i++) packed[i] = bytes.charCodeAt(i);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")));
}

export function start<Data>(show: (data: Data, rows: Int16Array) => void): void {
  const load = async () => {
    const [json, rows] = await Promise.all([unpack("json"), unpack("rows")]);
    show(await json.json(), new Int16Array(await rows.arrayBuffer()));
  };
  load().catch((error: unknown) => {
    document.body.textContent = `This page is damaged, or the browser is too old for it: ${error}`;
  });
}
