// The format of links. The fields are in the address's fragment, as in `#v=1&skill=52`.
// Long fields are compressed together into one, as in `#v=1&z=…`.

/** Links of this version must open in every later release. */
const VERSION = "1";
/** Fields are compressed if their values have more characters than this in total. */
const LONGEST_PLAIN = 300;
/** The longest link, in characters. This is about half of the longest address that browsers accept. */
const LONGEST_LINK = 1_000_000;

export type Fields = Record<string, string>;

export function toBase64(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

function versioned(fields: Fields): Fields {
  return { v: VERSION, ...fields };
}

export function checkVersion(fields: Fields): Fields {
  if (fields.v !== VERSION) throw new Error("it is from another version of Parlor");
  return fields;
}

/** Encodes `fields` as the part of a link after `#`. Returns undefined if the result would be too long. */
export async function encode(fields: Fields): Promise<string | undefined> {
  const length = Object.values(fields).reduce((sum, value) => sum + value.length, 0);
  if (length <= LONGEST_PLAIN) return String(new URLSearchParams(versioned(fields)));
  const packed = new Blob([JSON.stringify(fields)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if (bytes.length * (4 / 3) > LONGEST_LINK) return undefined;
  return String(new URLSearchParams(versioned({ z: toBase64(bytes) })));
}

export async function decode(fragment: string): Promise<Fields> {
  const fields = checkVersion(Object.fromEntries(new URLSearchParams(fragment)));
  if (fields.z === undefined) return fields;
  try {
    const text = new Blob([fromBase64(fields.z)]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(text).json();
  } catch {
    throw new Error("it is damaged or cut short");
  }
}
