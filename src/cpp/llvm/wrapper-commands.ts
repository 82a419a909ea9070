// Stand-ins for the wrappers of LLVM's projects, where the repository does not define them.
import { folderOf } from '../../model/text/paths.ts';
import { inSourceDir } from '../cmake/commands/arguments.ts';
import type { Handler, Handlers } from '../cmake/commands/evaluation.ts';
import { listFiles } from '../cmake/commands/files.ts';
import { addSubdirectory } from '../cmake/commands/structure.ts';
import type { Argument } from '../cmake/language/value.ts';
import { declare } from './core-commands.ts';

const PROJECTS = ['llvm', 'clang', 'lld', 'lldb', 'mlir', 'flang'];

const forward =
  (to: string, rewrite: (args: Argument[]) => Argument[] = (args) => args): Handler =>
  (cmake, args, command) =>
    cmake.call(to, rewrite(args), command);

const family = (forms: string[], handler: Handler): [string, Handler][] =>
  PROJECTS.flatMap((project) => forms.map((form): [string, Handler] => [form.replace('*', project), handler]));

const addUnitTest: Handler = (cmake, args, command) => {
  declare(
    'executable',
    'LINK_COMPONENTS',
    'Support',
    'LINK_LIBS',
    'llvm_gtest_main',
    'llvm_gtest',
    'NO_INSTALL_RPATH',
  )(cmake, args, command);
};

export const fallbacks: Handlers = {
  ...Object.fromEntries([
    ...family(['add_*_library'], declare('library')),
    ...family(
      ['add_*_executable', 'add_*_tool', 'add_*_utility', 'add_*_example', 'add_*_fuzzer'],
      declare('executable'),
    ),
    ...family(['add_*_unittest', 'add_*_unittest_with_input_files'], addUnitTest),
    ...family(['*_target_link_libraries'], forward('target_link_libraries')),
    ...PROJECTS.map((project): [string, Handler] => [
      `${project}_tablegen`,
      forward('tablegen', (args) => [{ text: project.toUpperCase() }, ...args]),
    ]),
    ...family(
      ['add_*_subdirectory', 'add_*_tool_subdirectory'],
      (cmake, [folder]) => folder && addSubdirectory(cmake, folder.text),
    ),
  ]),
  add_unittest: (cmake, args, command) => addUnitTest(cmake, args.slice(1), command),
  add_llvm_target: forward('add_llvm_component_library', ([name, ...args]) => [
    { ...name, text: `LLVM${name?.text}` },
    ...args,
  ]),
  add_llvm_implicit_projects(cmake) {
    for (const file of listFiles(cmake, inSourceDir(cmake, '*/CMakeLists.txt'), false) ?? [])
      addSubdirectory(cmake, folderOf(file));
  },
};
