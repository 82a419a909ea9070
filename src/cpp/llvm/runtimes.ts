import type { EditedWord } from '../cmake/hunks.ts';

const RUNTIMES_FOLDER = /^(?:llvm\/)?runtimes\//;
const HOST_OUTPUT = /^(?:bin|tools|unittests)[/\\]|^lib[/\\](?:lib)?(?:LLVM|clang[A-Z-]|lld|MLIR)/;
/** The ways in which CMake code acts outside its own folder. */
const ESCAPES_ITS_FOLDER =
  /^(?:CACHE|PARENT_SCOPE|target_\w+|set_\w*propert\w+|option|function|macro|include|file|configure_file)$/;
const HOST_TOOL = /^(?:opt|llc|clang|lld|llvm-[\w-]+|clang-[\w-]+|prepare_builtins)$/;

/**
 * One fact about LLVM, for when there is only a diff: its `runtimes` folders start separate CMake projects and define
 * nothing that a tool links. With the repository, comparing the build graphs of the two commits shows this instead.
 */
export function staysInRuntimesBuild(path: string, edits: EditedWord[], failingOutput: string | null): boolean {
  const isLocal = ({ command, text }: EditedWord): boolean =>
    command !== undefined && !ESCAPES_ITS_FOLDER.test(command) && !ESCAPES_ITS_FOLDER.test(text);
  return RUNTIMES_FOLDER.test(path) && HOST_OUTPUT.test(failingOutput ?? '') && edits.every(isLocal);
}

/** Whether a missing target may be one of LLVM's tools, wanted by a runtimes build. `context` is any text around the error. */
export const mayBeHostTool = (target: string, context: string): boolean =>
  HOST_TOOL.test(target) &&
  (context === '' || /runtimes|libclc|compiler-rt|libcxx|libc\/|offload|openmp|flang-rt|libsycl/.test(context));
