/**
 * Calls a solution that is a function, and prints its result as nthly would.
 * @param {(values: unknown[]) => unknown} call
 * @param {string} mark
 */
function nthlyDriver(call, mark) {
  const tokens = require("fs").readFileSync(0, "utf8").trim().split(" ").values();
  /** @returns {any} */
  const parse = () => {
    const token = tokens.next().value;
    if (token[0] === "[") return Array.from({ length: Number(token.slice(1)) }, parse);
    if (token[0] === '"') return token.slice(1);
    return Number.isSafeInteger(Number(token)) ? Number(token) : BigInt(token);
  };
  /** @type {(value: unknown) => boolean} */
  const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
  /** @type {(value: any) => string} */
  const written = (value) => {
    if (!isList(value)) return value === null ? "none" : String(value);
    return Array.from(value, written).join(value.some(isList) ? "\n" : " ");
  };
  console.log(mark + written(call(parse())));
}
