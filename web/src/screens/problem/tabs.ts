import { href, route } from "../../route";

export const TABS = ["read", "explain", "solve"] as const;

/** The address of a part of the problem that is open. */
export function tabHref(tab: (typeof TABS)[number], input = route.value.query.input): string {
  return href([...route.value.path.slice(0, 2), tab], { input });
}
