// Numbers and colours, as the pages show them.

/** A number with more digits than this is shortened. */
export const MOST_DIGITS = 15;

/** Formats a whole number, as in `1,234,567`. A long number is shortened, as in `≈1.234e56`. */
export function whole(number: number | bigint | string): string {
  const digits = String(number);
  // `Intl.NumberFormat` is not used, because initializing it takes longer than starting the rest of the page.
  if (digits.length <= MOST_DIGITS) return digits.replace(/\B(?=(\d{3})+$)/g, ",");
  return `≈${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1}`;
}

export function percent(chance: number): string {
  return `${(100 * chance).toFixed(chance < 0.00995 ? 2 : 1)}%`;
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Gives a message from the libraries a capital letter, and a full stop if it has none. */
export function sentence(message: string): string {
  return message.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/([^.?!])$/, "$1.");
}

/** Returns red, green and blue of a colour that is written like `#ff8000`. */
export function partsOf(colour: string): [number, number, number] {
  const rgb = Number.parseInt(colour.trim().slice(1), 16);
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}
