// How a runner is told to run one test, by the name under which it reported that test.

/** `a.Wheel.turns(int)[1]` is `a.Wheel#turns`. */
export const mavenSelectorOf = (name: string): string => (name.split(/[([{]/)[0] ?? '').replace(/\.(?=[^.]*$)/, '#');

/** Gradle may leave out the package, and a name for display stands for no method, so then the whole class is chosen. */
export function gradleFilterOf(name: string): string {
  const [holder, ...inner] = name.split(' > ');
  const method = inner.length === 1 ? /^(\w+)(?:[([].*)?$/.exec(inner[0] ?? '')?.[1] : undefined;
  return method ? `*${holder}.${method}*` : `*${holder}*`;
}
