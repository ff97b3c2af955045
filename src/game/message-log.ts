/** The game's message log: records that start with a timestamp, and may run over many lines. */

import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { dayMs } from "../storage/time.js";

export interface LogRecord {
  /** Its place in the file, in bytes. */
  start: number;
  end: number;
  time: string;
  /** All after the timestamp, with the side's name if it has one. */
  body: string;
}

export interface LogWindow {
  records: LogRecord[];
  /** Where the next read starts. */
  end: number;
  isWhole: boolean;
}

const firstWindowBytes = 128 * 1024;
const windowBytes = 4 * 1024 * 1024;
const settleMs = 300;
/** The date's order and separators may follow the locale. The file is scanned as Latin-1, so that offsets are bytes. */
const recordStart =
  /^(?:\xef\xbb\xbf)?(\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4} \d{1,2}[:.]\d\d[:.]\d\d(?:(?: |\xe2\x80\xaf)[AP]M)?) - /gim;

/** The records in `bytes`, which start at `from` in the file. The last is taken only once the file has stopped growing. */
function windowOf(bytes: Buffer, from: number, size: number, isSettled: boolean): LogWindow {
  const isWhole = from + bytes.length === size;
  const hasSettled = isWhole && isSettled;
  const starts = [...bytes.toString("latin1").matchAll(recordStart)];
  const records = starts.map((match, index) => {
    const end = starts[index + 1]?.index ?? bytes.length;
    const body = bytes.toString("utf8", match.index + match[0].length, end).trimEnd();
    return { start: from + match.index, end: from + end, time: Buffer.from(match[1] ?? "", "latin1").toString(), body };
  });
  // A record that is longer than the window is given as far as it goes.
  const isOverlong = bytes.length === windowBytes && !isWhole && starts.at(-1)?.index === 0;
  const unfinished = hasSettled || isOverlong ? undefined : records.pop();
  return { records, end: unfinished?.start ?? (hasSettled || !isWhole ? from + bytes.length : from), isWhole };
}

/** The whole records from `offset`, or from near the end: a few if `isEnough` takes them, else those of 4 MiB. */
export async function readLog(
  path: string,
  offset: number | "end",
  isEnough: (records: LogRecord[]) => boolean,
): Promise<LogWindow> {
  const file = await open(path);
  try {
    const { size, mtimeMs } = await file.stat();
    const [first, last] = offset === "end" ? [size - windowBytes, size] : [offset, offset + windowBytes];
    if (first < size && last >= size && Date.now() - mtimeMs < settleMs) await sleep(settleMs);
    const isSettled = (await file.stat()).size === size;
    const read = async (most: number): Promise<LogWindow> => {
      const from = offset === "end" ? Math.max(0, size - most) : Math.min(offset, size);
      const length = Math.min(size - from, most);
      return windowOf((await file.read(Buffer.alloc(length), 0, length, from)).buffer, from, size, isSettled);
    };
    const few = await read(firstWindowBytes);
    return isEnough(few.records) ? few : await read(windowBytes);
  } finally {
    await file.close();
  }
}

function yearFirstTime({ time }: LogRecord): number {
  const [year = 0, month = 1, day, hour, minute, second] = (time.match(/\d+/g) ?? []).map(Number);
  return year > 31 && !/M$/i.test(time) ? Date.UTC(year, month - 1, day, hour, minute, second) : Number.NaN;
}

/** One file holds every scenario that the process has run. A clock that jumps back, or a month ahead, marks a load. */
export function sinceLastLoad(records: LogRecord[]): LogRecord[] {
  const times = records.map(yearFirstTime);
  const first = times.findLastIndex((time, index) => {
    const step = time - (times[index - 1] ?? time);
    return step < -60_000 || step > 30 * dayMs;
  });
  return records.slice(Math.max(first, 0));
}
