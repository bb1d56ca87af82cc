// Whole numbers, and how people read them.

/**
 * A whole number.  One that is too large for a Number is a BigInt; the two
 * kinds can be compared, but only `add` can add them.
 * @typedef {number | bigint} Amount
 */
/** @typedef {"number" | "time" | "bytes"} Unit */

/**
 * The JSON has a string wherever a Number would be rounded.
 * @param {number | string} value
 * @returns {Amount}
 */
export function exact(value) {
  return typeof value === "string" ? BigInt(value) : value;
}

/** @type {(a: Amount, b: Amount) => Amount} */
export function add(a, b) {
  if (typeof a === "number" && typeof b === "number"
      && Number.isSafeInteger(a + b))
    return a + b;
  return BigInt(a) + BigInt(b);
}

/** @type {(a: Amount, b: Amount) => Amount} */
export function subtract(a, b) {
  return add(a, -b);
}

/** @type {(value: Amount) => Amount} */
export function magnitude(value) {
  return value < 0 ? -value : value;
}

/** @type {(a: Amount, b: Amount) => Amount} */
export function greater(a, b) {
  return a > b ? a : b;
}

/** @param {Amount} value */
export function isZero(value) {
  return Number(value) === 0;
}

/** @type {(a: Amount, b: Amount) => number} */
export function compareNumbers(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** @type {(part: Amount, whole: Amount) => number} */
export function fraction(part, whole) {
  return whole > 0 ? Math.min(1, Number(part) / Number(whole)) : 0;
}

/** @param {Amount | string} value */
export function countText(value) {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** @type {(count: Amount, one: string, many?: string) => string} */
export function plural(count, one, many = one + "s") {
  return `${countText(count)} ${Number(count) === 1 ? one : many}`;
}

/**
 * Halves round up, as in the command.  toFixed alone makes "1.00" of 1.005.
 * @type {(dividend: number, divisor: number, decimals: number) => string}
 */
function decimalText(dividend, divisor, decimals) {
  const scale = 10 ** decimals;
  return (Math.sign(dividend) * Math.round(Math.abs(dividend) * scale / divisor) / scale)
    .toFixed(decimals);
}

/**
 * Only nothing is "0%", and only all is "100%".
 * @type {(part: Amount, whole: Amount) => string}
 */
export function shareText(part, whole) {
  const text = whole > 0
    ? decimalText(100 * Math.min(Number(part), Number(whole)), Number(whole), 1) : "0.0";
  if (text === "0.0")
    return part > 0 ? "<0.1%" : "0%";
  if (text === "100.0")
    return part < whole ? ">99.9%" : "100%";
  return text + "%";
}

const UNITS = {
  time: { step: 1000, names: ["ns", "us", "ms", "s"] },
  bytes: { step: 1024, names: ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"] },
};

/**
 * Times and sizes have three figures: "1.50 ms".
 * @type {(value: Amount, unit: Unit) => string}
 */
export function amountText(value, unit) {
  if (unit === "number")
    return countText(value);
  const { step, names } = UNITS[unit];
  let amount = Number(value), index = 0;
  for (; amount >= 999.5 && index < names.length - 1; index++)
    amount /= step;
  const decimals = index === 0 || amount >= 99.95 ? 0 : amount >= 9.995 ? 1 : 2;
  return `${countText(decimalText(Number(value), step ** index, decimals))} ${names[index]}`;
}

/** @type {(sum: Amount, divisor: Amount, unit: Unit) => string} */
export function quotientText(sum, divisor, unit) {
  if (Number(divisor) === 1)
    return amountText(sum, unit);
  const mean = Number(sum) / Number(divisor);
  if (unit !== "number")
    return amountText(mean, unit);
  if (Math.abs(mean) < 1000)
    return Number.isInteger(mean) ? String(mean) : decimalText(Number(sum), Number(divisor), 2);
  const half = BigInt(divisor) / (sum < 0 ? -2n : 2n);
  return countText((BigInt(sum) + half) / BigInt(divisor));
}
