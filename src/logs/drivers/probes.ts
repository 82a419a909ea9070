import { type Failure, kindOf } from '../../model/failure.ts';

/** The scratch files in which CMake, Autoconf and Meson try out what the compiler can do. */
const PROBE = /\bcmTC_\w|CMakeScratch|CMakeTmp|\bconftest\.[co]|meson-private[/\\]tmp|CompilerId(?:C|CXX)\b/;

/** Many probes fail in a healthy build, and jobs often print their log. */
export function isOfProbe(failure: Failure): boolean {
  const { locations, symbols } = failure;
  const files = [...locations.map(({ file }) => file), ...symbols.flatMap((symbol) => symbol.referencedBy)];
  if (kindOf(failure) === 'link') return files.length > 0 && files.every((file) => PROBE.test(file));
  return kindOf(failure) !== 'configure' && files.some((file) => PROBE.test(file));
}
