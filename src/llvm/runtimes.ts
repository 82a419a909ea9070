import type { EditedWord } from '../cmake/hunks.ts';

const RUNTIMES_DRIVER = /^(?:llvm\/)?runtimes\/CMakeLists\.txt$/;
const HOST_OUTPUT = /^(?:bin|tools|unittests)[/\\]|^lib[/\\](?:lib)?(?:LLVM|clang[A-Z-]|lld|MLIR)/;
const LOCAL_COMMANDS = new Set([
  'set',
  'list',
  'string',
  'if',
  'elseif',
  'else',
  'endif',
  'foreach',
  'endforeach',
  'message',
  'add_dependencies',
]);
const HOST_TOOL = /^(?:opt|llc|clang|lld|llvm-[\w-]+|clang-[\w-]+|prepare_builtins)$/;

/** LLVM builds its runtimes in trees of their own, after the tools. Their driver's local variables reach no tool's link. */
export function isRuntimesOnly(path: string, edits: EditedWord[], failingOutput: string | null): boolean {
  const isLocal = ({ command = '', text }: EditedWord): boolean =>
    LOCAL_COMMANDS.has(command) && text !== 'CACHE' && text !== 'PARENT_SCOPE';
  return RUNTIMES_DRIVER.test(path) && HOST_OUTPUT.test(failingOutput ?? '') && edits.every(isLocal);
}

/** Whether a missing target may be one of LLVM's tools, wanted by a runtimes build. `context` is any text around the error. */
export const mayBeHostTool = (target: string, context: string): boolean =>
  HOST_TOOL.test(target) &&
  (context === '' || /runtimes|libclc|compiler-rt|libcxx|libc\/|offload|openmp|flang-rt|libsycl/.test(context));
