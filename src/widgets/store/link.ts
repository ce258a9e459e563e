// A share link: `PAGE.html#share=1.DATA`, where the data is JSON, deflated, in base64url.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { DraftSchema, MAX_CODE_CHARACTERS, readJson, Refusal, VERSION } from './format.ts';

export const MAX_LINK_CHARACTERS = 64_000;
export const MAX_UNPACKED_BYTES = 512 * 1024;
/** Deflate can grow a thousandfold, so it is fed this much at a time, and watched. */
const BYTES_AT_A_TIME = 256;

const Name = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));
const Values = v.record(v.string(), v.unknown());
const Code = v.pipe(
  DraftSchema,
  v.check(({ text, base = '' }) => Math.max(text.length, base.length) <= MAX_CODE_CHARACTERS),
);

const SharedSchema = v.object({
  /** The page's file, without `.html`. */
  page: Name,
  /** The id of the figure, listing or exercise to show. */
  at: v.optional(Name),
  /** That figure's settings, and the parameters that they give the ROM. */
  settings: v.optional(Values),
  parameters: v.optional(Values),
  /** Edits, exercises and programs, by their keys in the store. */
  code: v.optional(v.record(v.pipe(v.string(), v.regex(/^(edit|exercise|program):/)), Code)),
  /** For the lab: a line to show, a scene to start, or a program to run as far as a label. */
  open: v.optional(v.object({ file: v.string(), line: v.number() })),
  scene: v.optional(Name),
  program: v.optional(v.object({ source: v.string(), stopAt: v.string() })),
});

export type Shared = v.InferOutput<typeof SharedSchema>;

const TOO_LARGE = 'This is more than a link can carry. Save it to a file instead.';
const DAMAGED = 'This link is damaged. Was it cut short when it was copied?';

/** Relative to the book's folder. Throws a `Refusal` if it would be too large to open. */
export function writeLink(shared: Shared): string {
  const json = strToU8(JSON.stringify(shared));
  if (json.length > MAX_UNPACKED_BYTES || !v.is(SharedSchema, shared)) throw new Refusal(TOO_LARGE);
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  if (data.length > MAX_LINK_CHARACTERS) throw new Refusal(TOO_LARGE);
  return `${shared.page}.html#share=${VERSION}.${data}`;
}

function unpack(data: string): string {
  const packed = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const stream = new Inflate((bytes) => {
    size += bytes.length;
    if (size > MAX_UNPACKED_BYTES) throw new Refusal('This link unpacks to more than the limit.');
    text += decoder.decode(bytes, { stream: true });
  });
  for (let at = 0; at < packed.length; at += BYTES_AT_A_TIME) {
    const end = at + BYTES_AT_A_TIME;
    stream.push(packed.subarray(at, end), end >= packed.length);
  }
  return text;
}

/** Reads a link to any copy of the book, as it was pasted. Throws a `Refusal`, and nothing else. */
export function readLink(pasted: string): Shared {
  // Mail breaks long lines, and some programs escape what they need not.
  const unbroken = pasted.slice(0, 2 * MAX_LINK_CHARACTERS).replace(/\s/g, '');
  const [, version, data = ''] = /(?:#|%23)share(?:=|%3D)(\d+)\.([\w-]*)/i.exec(unbroken) ?? [];
  if (!version) throw new Refusal('This is not a share link: those have “#share=” in them.');
  if (Number(version) > VERSION) {
    throw new Refusal('A newer edition of the book made this link. Open it there.');
  }
  if (data.length > MAX_LINK_CHARACTERS) {
    throw new Refusal(`This link is longer than the limit, ${MAX_LINK_CHARACTERS} characters.`);
  }
  try {
    return v.parse(SharedSchema, readJson(unpack(data)));
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal(DAMAGED, { cause });
  }
}
