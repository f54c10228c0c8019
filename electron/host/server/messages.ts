/** The one way in for what a client sends, in a request's body or on a socket. */
import type { IncomingMessage } from 'node:http';
import { z } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';
import type { WebSocket } from 'ws';
import { firstIssue } from '../first-issue';
import { Rejection } from '../rejection';

export const MAX_MESSAGE_BYTES = 1_000_000;
const MAX_DEPTH = 32;
/** All that a closing frame has room for. */
const REASON_BYTES = 123;
const POLICY_VIOLATION = 1008;

export const anyObject = z.looseObject({});

function checkShape(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw new Rejection(400, `The body is nested more than ${MAX_DEPTH} deep`);
  if (Object.hasOwn(value, '__proto__')) throw new Rejection(400, 'The key "__proto__" is not allowed');
  for (const child of Object.values(value)) checkShape(child, depth + 1);
}

/** No text at all is an empty object. */
export function parseMessage(text: string): unknown {
  let value: unknown;
  try {
    value = text.trim() === '' ? {} : JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new Rejection(400, 'The body is not JSON');
  }
  checkShape(value, 1);
  return value;
}

function fitted<Message>(schema: z.ZodType<Message>, text: string): Message {
  const result = schema.safeParse(parseMessage(text));
  if (!result.success) throw new Rejection(400, firstIssue(result.error));
  return result.data;
}

/** Refuses with 413 what is too large, and with 400 whatever else is wrong with it. */
export async function readBody<Body>(request: IncomingMessage, schema: z.ZodType<Body>): Promise<Body> {
  const text = await new Promise<string>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const refuse = (): void =>
      reject(new Rejection(413, `The body is larger than ${MAX_MESSAGE_BYTES / 1e6} MB`));
    if (Number(request.headers['content-length']) > MAX_MESSAGE_BYTES) refuse();
    // The rest of an oversized body is read and dropped, so that the client gets to see the answer.
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_MESSAGE_BYTES) chunks.push(chunk);
      else refuse();
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString('utf8')));
    request.on('error', reject);
  });
  return fitted(schema, text);
}

/** For a body that is a file. It has to say how long it is. */
export function refuseLongUpload(request: IncomingMessage, name: string, mostBytes: number): void {
  const bytes = request.headers['content-length'];
  if (bytes === undefined) throw new Rejection(411, `${name}: an upload needs a Content-Length`);
  if (Number(bytes) > mostBytes) throw new Rejection(413, `${name}: it is larger than ${mostBytes / 1e6} MB`);
}

/** A socket that sends anything else is closed, and told why. */
export function hearMessages<Message>(
  socket: WebSocket,
  schema: z.ZodType<Message>,
  hear: (message: Message) => void,
): void {
  // ws closes the socket itself, with the code for the fault, such as 1009 for a message that is too large.
  socket.on('error', () => {});
  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return;
    try {
      hear(fitted(schema, String(data)));
    } catch (error) {
      const reason = Buffer.alloc(REASON_BYTES);
      socket.close(POLICY_VIOLATION, reason.subarray(0, reason.write(messageOf(error))));
    }
  });
}
