// What Node's console.log writes. A BigInt keeps its `n` and an array its brackets, as at a judge.

function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const isList = Symbol.iterator in value;
  if (depth > 2) return isList ? "[Array]" : "[Object]";
  const items = isList
    ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = items.length > 0 ? ` ${items.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

const PLACEHOLDERS: Record<string, (value: unknown) => unknown> = {
  "%s": (value) => value,
  "%d": (value) => (typeof value === "bigint" ? value : Number(value)),
  "%i": (value) => (typeof value === "bigint" ? value : parseInt(String(value))),
  "%f": (value) => parseFloat(String(value)),
  "%j": (value) => JSON.stringify(value),
};

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map((it) => inspect(it)).join(" ");
  const filled = first.replace(/%[%sdifj]/g, (mark) => {
    if (mark === "%%") return "%";
    return rest.length > 0 ? inspect(PLACEHOLDERS[mark]?.(rest.shift())) : mark;
  });
  return [filled, ...rest.map((it) => inspect(it))].join(" ");
}
