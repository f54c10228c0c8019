import { Refusal } from '@sequoia/sdk';
import { Unzip, UnzipInflate } from 'fflate';

const MOST_MEGABYTES = 32;
const MOST_ENTRIES = 10_000;
/** Deflate packs at most about 1000 to 1, so one step can't go far past the limit. */
const STEP_BYTES = 8192;
const WANTED = /^xl\/(?:_rels\/workbook\.xml\.rels|(?:worksheets\/)?[^/]+\.xml)$/;

function refuseOtherKinds(path: string): void {
  if (path.endsWith('.iwa') || path.endsWith('Index.zip'))
    throw new Refusal('it is a Numbers document; in Numbers, choose File > Export To > Excel or CSV');
  if (path === 'content.xml' || path === 'mimetype')
    throw new Refusal('it is an OpenDocument file; in LibreOffice, save it as .xlsx or CSV');
  if (path === 'xl/workbook.bin')
    throw new Refusal('it is a binary workbook; in Excel, save it as .xlsx or CSV');
}

/** The XML that cells are read from, by path. It counts what comes out, since a zip's own sizes may be lies. */
export function unzipWorkbook(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let [entries, size] = [0, 0];
  const zip = new Unzip((entry) => {
    const path = entry.name.replaceAll('\\', '/');
    if (++entries > MOST_ENTRIES) throw new Refusal(`it holds more than ${MOST_ENTRIES} files`);
    refuseOtherKinds(path);
    if (!WANTED.test(path) || path === 'xl/calcChain.xml') return;
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MOST_MEGABYTES * 2 ** 20)
        throw new Refusal(`its sheets unpack to more than ${MOST_MEGABYTES} MB`);
      chunks.push(chunk);
      if (!final) return;
      const decoder = new TextDecoder();
      parts.set(path, chunks.map((one) => decoder.decode(one, { stream: true })).join(''));
    };
    entry.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  return parts;
}
