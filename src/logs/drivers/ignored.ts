// Failures that are not reported: configure probes, and commands that only pass on the failure of something inside them.
import { type Failure, kindOf } from '../../model/failure.ts';
import { trimmed } from '../input/clean-line.ts';
import { isOfATestRun } from '../ranking/signs.ts';

const RUNS_TESTS =
  /\b(?:llvm-lit|lit\.py|lit|ctest|prove)\b|(?:^|\/)check[\w-]*$|test\.util$|^(?:[\w-]{1,40}[-_])?tests?(?:[-_.][\w.-]{1,40})?$|^coverage$|(?:^|\/)test-suite\.log$|^meson-\w{0,20}test/;
const RUNS_A_BUILD = /cmake(?:\.exe)?"? --build|\b(?:ninja|g?make)\b|-(?:build|configure|install)$|build\.ninja$/;
const DOWNLOAD_SCRIPT =
  /^(?:Each download failed|File does not have (?:the )?expected hash|Download failed, halting portfile|Failed to (?:clone repository|checkout tag|download file|update submodules)|(?:Build|Download) step for \S{1,200} failed|vcpkg install failed|file DOWNLOAD (?:HASH mismatch|cannot compute hash))/;

/** vcpkg runs from a toolchain file, so its failure leaves CMake with no tools. */
const AFTER_VCPKG = /^CMake was unable to find a build program|^CMAKE_\w{1,20}_COMPILER not set/;

/** A command that only ran another build, or the tests, and failed because they did. */
export function onlyWraps(failure: Failure, all: Failure[], driverStops: number): boolean {
  if (failure.detail.type !== 'unrecognised') return false;
  const runs = (pattern: RegExp): boolean =>
    pattern.test(failure.target ?? '') || pattern.test(trimmed(failure.command ?? ''));
  const ranTests = all.some(({ target, message }) => target === failure.target && isOfATestRun(message));
  if ((runs(RUNS_TESTS) || ranTests) && all.some((other) => kindOf(other) === 'test')) return true;
  const hasInnerFailure = (other: Failure): boolean =>
    kindOf(other) === 'configure' || (driverStops > 1 && kindOf(other) !== 'other');
  return runs(RUNS_A_BUILD) && all.some(hasInnerFailure);
}

function isDownloadWrapper({ detail, message, target }: Failure): boolean {
  if (detail.type === 'unrecognised') return target?.endsWith('-download') ?? false;
  if (detail.type === 'build-script-error') return message.endsWith('is the internet available?');
  return detail.type === 'cmake-error' && DOWNLOAD_SCRIPT.test(message);
}

/** CMake, Meson and vcpkg say only that a download failed. The reason is in the lines around them. */
export const onlyWrapDownload = (failures: Failure[]): boolean =>
  failures.some(isDownloadWrapper) &&
  failures.every((failure) => isDownloadWrapper(failure) || AFTER_VCPKG.test(failure.message));

/** The scratch files in which CMake, Autoconf and Meson try out what the compiler can do. */
const PROBE = /\bcmTC_\w|CMakeScratch|CMakeTmp|conf(?:ig)?test\.[co]|meson-private[/\\]tmp|CompilerId(?:C|CXX)\b/;

/** Many probes fail in a healthy build, and jobs often print their log. */
export function isOfProbe(failure: Failure): boolean {
  const { locations, symbols } = failure;
  const files = [...locations.map(({ file }) => file), ...symbols.flatMap((symbol) => symbol.referencedBy)];
  if (kindOf(failure) === 'link') return files.length > 0 && files.every((file) => PROBE.test(file));
  return kindOf(failure) !== 'configure' && files.some((file) => PROBE.test(file));
}
