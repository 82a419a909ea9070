import type { Platform } from './platform.ts';
import type { TestDetail } from './test-detail.ts';

export type FailureKind =
  | 'link'
  | 'compile'
  | 'configure'
  | 'missing-tool'
  | 'missing-input'
  | 'test'
  | 'lint'
  | 'dependency'
  | 'environment'
  | 'other';

export type Linker = 'lld-link' | 'ld.lld' | 'ld64.lld' | 'wasm-ld' | 'mold' | 'gnu' | 'link.exe' | 'apple';

export interface LinkSymbol {
  /** Demangled. */
  name: string;
  /** Objects, as `path.o` or `archive(member.o)`. For a duplicate symbol, the objects that define it. */
  referencedBy: string[];
}

/** A place as the log spells it: the path may be absolute, and from another machine. */
export interface LogLocation {
  file: string;
  line?: number;
}

export type CMakeProblem = 'missing-target' | 'missing-source' | 'missing-package' | 'cycle' | 'other';

export interface RunnerFault {
  name: string;
  /** What the fault depends on besides the machine, and so how a change could still be its cause. */
  sensitiveTo: 'nothing' | 'code' | 'downloads' | 'workload';
  curedByRerun: boolean;
}

export type Detail =
  | { type: 'undefined-symbols'; linker: Linker; cutShort?: boolean; provider?: string }
  | { type: 'duplicate-symbols'; linker: Linker }
  | { type: 'library-not-found'; linker: Linker; library: string }
  | { type: 'link-error' }
  | { type: 'compile-error'; crash?: boolean }
  | { type: 'missing-file'; file: string; neededBy?: string }
  | { type: 'missing-tool'; program: string }
  | { type: 'cmake-error'; problem: CMakeProblem; subjects: string[] }
  | TestDetail
  | { type: 'runner-fault'; fault: RunnerFault }
  /** Something failed, and nothing in its output is understood. */
  | { type: 'unrecognised' }
  /** Input that could not be read, and may hide any failure. */
  | { type: 'unread' };

export const KIND_OF: Record<Detail['type'], FailureKind> = {
  'undefined-symbols': 'link',
  'duplicate-symbols': 'link',
  'library-not-found': 'link',
  'link-error': 'link',
  'compile-error': 'compile',
  'missing-file': 'missing-input',
  'missing-tool': 'missing-tool',
  'cmake-error': 'configure',
  test: 'test',
  'runner-fault': 'environment',
  unrecognised: 'other',
  unread: 'other',
};

export interface Job {
  name: string;
  url?: string;
  runId?: number;
}

/** How the build was configured, as far as the log or the inputs show. */
export interface BuildSettings {
  options: Record<string, string>;
  sourceDir?: string;
}

export interface Failure {
  detail: Detail;
  target: string | null;
  /** The line or lines that say what went wrong. */
  message: string;
  symbols: LinkSymbol[];
  /** Innermost first: the error's own place, then include or call stacks. */
  locations: LogLocation[];
  excerpt: string[];
  jobs: Job[];
  command?: string;
  platform?: Platform;
  build?: BuildSettings;
  /** The target and message that its stored fingerprint is made from, where they differ from those shown. */
  fingerprinted?: { target: string | null; message: string };
  /** What LLVM's advisor knows of it from the main branch. */
  advisor?: 'flaky' | 'failing-at-base';
}

export function newFailure(detail: Detail, message: string, rest: Partial<Failure> = {}): Failure {
  return { detail, message, target: null, symbols: [], locations: [], excerpt: [], jobs: [], ...rest };
}

export const unread = (reason: string): Failure => newFailure({ type: 'unread' }, reason);

export const kindOf = (failure: Failure): FailureKind => KIND_OF[failure.detail.type];

/** What one log, comment or test report shows. */
export interface Extraction {
  failures: Failure[];
  showsSuccess: boolean;
  /** The commit that the job checked out, where the log says. */
  builtCommit?: string;
}
