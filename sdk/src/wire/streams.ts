/** Dense samples go apart from updates, as bytes, and only to the replicas that ask for them. */
export interface StreamRequest {
  type: 'stream';
  key: string;
  wanted: boolean;
}

export interface StreamNews {
  key: string;
  /** What came before is void. */
  afresh: boolean;
  /** There is such a stream, and this brings the copy up to date. */
  whole: boolean;
  /** The time of the earliest sample that the host still has. */
  start?: number;
  problem?: string;
  records: Uint8Array;
}

/** For a socket: a line of JSON, and then the records. */
export function newsToBytes({ records, ...head }: StreamNews): Uint8Array {
  const line = new TextEncoder().encode(`${JSON.stringify(head)}\n`);
  const bytes = new Uint8Array(line.length + records.length);
  bytes.set(line);
  bytes.set(records, line.length);
  return bytes;
}

export function newsFromBytes(bytes: Uint8Array): StreamNews {
  const end = bytes.indexOf(0x0a);
  return {
    ...JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))),
    records: bytes.subarray(end + 1),
  };
}
