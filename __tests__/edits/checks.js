// The steps that fail unless the number is 7. Each gives CMake code.
import { posix } from 'node:path';
import { dataFile, printingCommand, printingScript } from './data.js';
import { macroFor } from './macros.js';
import { computed, lines } from './project.js';
import { inSubdirectory, underCondition, valueIn } from './values.js';

const BUILT = '$[CMAKE_CURRENT_BINARY_DIR]';
// Each program declares only what it calls: one that could start others would never be excused anyway.
const READING = 'int open(const char *, int, ...); long read(int, void *, unsigned long); char *getenv(const char *);';
const STARTING = 'int system(const char *);';
const LOADING = 'void *dlopen(const char *, int), *dlsym(void *, const char *);';

/** Declares a target whose one source is made by `bodyFor`, from a macro that is 7. */
function targetWithMacro(project, declaration, target, bodyFor) {
  const { macro, code, cmake } = macroFor(project, target);
  const source = project.write(`${project.folder()}/${project.name()}.c`, lines(code, bodyFor(macro)));
  const listing = project.pick([
    `${declaration} ${project.spell(source)})`,
    lines(`${declaration})`, `target_sources(${target} PRIVATE ${project.spell(source)})`),
    lines(
      `file(GLOB ${target}_sources ${project.spell(posix.dirname(source))}/*.c)`,
      `${declaration} $[${target}_sources])`,
    ),
  ]);
  return lines(listing, cmake);
}

const program = (project, name, text) => `add_executable(${name} ${project.spell(project.add('.c', text))})`;

/** A library that `user` links, directly or through another. */
function library(project, user, bodyFor, type = project.pick(['STATIC', 'STATIC', 'SHARED', 'OBJECT'])) {
  const [name, between] = [project.name(), project.name()];
  const declare = () => targetWithMacro(project, `add_library(${name} ${type}`, name, bodyFor);
  const link = project.pick([
    `target_link_libraries(${user} PRIVATE ${name})`,
    lines(computed(between, name), `target_link_libraries(${user} PRIVATE $[${between}])`),
    `target_link_libraries(${user} PRIVATE $<$<NOT:$<PLATFORM_ID:Windows>>:${name}>)`,
    type === 'OBJECT'
      ? `target_sources(${user} PRIVATE $<TARGET_OBJECTS:${name}>)`
      : lines(
          `add_library(${between} INTERFACE)`,
          `target_link_libraries(${between} INTERFACE ${name})`,
          `target_link_libraries(${user} PRIVATE ${between})`,
        ),
    type === 'OBJECT'
      ? `target_link_libraries(${user} PRIVATE $<TARGET_OBJECTS:${name}>)`
      : lines(`target_link_libraries(${user} PRIVATE $<TARGET_FILE:${name}>)`, `add_dependencies(${user} ${name})`),
  ]);
  return lines(
    project.oneIn(2) ? declare() : inSubdirectory(project, declare),
    project.oneIn(5) ? underCondition(project, link) : link,
  );
}

/** A program that fails unless the number is 7. */
const judgingProgram = (project, name) =>
  project.oneOf({
    'its own source': () =>
      targetWithMacro(project, `add_executable(${name}`, name, (macro) => `int main(void) { return ${macro} != 7; }`),
    'a library': () =>
      lines(
        program(project, name, `int ${name}_get(void);\nint main(void) { return ${name}_get() != 7; }`),
        library(project, name, (macro) => `int ${name}_get(void) { return ${macro}; }`),
      ),
  });

const calling = (project, name, symbol) =>
  program(project, name, `int ${symbol}(void);\nint main(void) { return ${symbol}(); }`);

function withLinkerFile(project, target, flag, kind) {
  return project.pick([
    `target_link_options(${target} PRIVATE ${flag})`,
    `target_link_libraries(${target} PRIVATE ${flag})`,
    `set_target_properties(${target} PROPERTIES LINK_FLAGS ${flag})`,
    `string(APPEND CMAKE_${kind}_LINKER_FLAGS " ${flag}")`,
  ]);
}

const LINKS = {
  'a call that is compiled in': (project, name) =>
    targetWithMacro(
      project,
      `add_executable(${name}`,
      name,
      (macro) => `int ${name}_never(void);\nint main(void) { return ${macro} == 7 ? 0 : ${name}_never(); }`,
    ),
  "a library's call": (project, name) =>
    lines(
      calling(project, name, `${name}_get`),
      library(
        project,
        name,
        (macro) => `int ${name}_never(void);\nint ${name}_get(void) { return ${macro} == 7 ? 0 : ${name}_never(); }`,
      ),
    ),
  'a definition whose name is the number': (project, name) =>
    lines(
      calling(project, name, `${name}_7`),
      library(
        project,
        name,
        (macro) =>
          `void ${name}_make(void) { __asm__(".globl ${name}_%c0\\n.type ${name}_%c0,@function\\n${name}_%c0: ret" : : "i"(${macro})); }`,
      ),
    ),
  'a library chosen by a variable': (project, name, variable = project.name()) =>
    lines(
      valueIn(project, variable),
      `add_library(${name}_7 STATIC ${project.spell(project.add('.c', `int ${name}_get(void) { return 0; }`))})`,
      `add_library(${name}_8 INTERFACE)`,
      calling(project, name, `${name}_get`),
      `target_link_libraries(${name} PRIVATE ${name}_$[${variable}])`,
    ),
  'a definition under a macro': (project, name, variable = project.name()) =>
    lines(
      valueIn(project, variable),
      `add_library(${name}_lib STATIC ${project.spell(project.add('.c', lines(`#if LEVEL == 7`, `int ${name}_get(void) { return 0; }`, '#endif')))})`,
      `target_compile_definitions(${name}_lib PRIVATE LEVEL=$[${variable}])`,
      calling(project, name, `${name}_get`),
      `target_link_libraries(${name} PRIVATE ${name}_lib)`,
    ),
  'a version script': (project, name, inner = `${name}_lib`) => {
    const script = project.spell(
      project.add(project.pick(['.map', '.txt', '.sym']), `{ global: ${name}_${project.seven()}; local: *; };`),
    );
    const [path, setup] = project.pick([[script], [`${BUILT}/${name}.out`, `configure_file(${script} ${name}.out)`]]);
    const direct = `-Wl,--version-script=${path}`;
    const viaFile = project.oneIn(3);
    return lines(
      setup,
      viaFile && `file(WRITE ${BUILT}/${name}.args "${direct}")`,
      `add_library(${inner} SHARED ${project.spell(project.add('.c', `int ${name}_7(void) { return 0; }`))})`,
      viaFile
        ? `target_link_options(${inner} PRIVATE @${BUILT}/${name}.args)`
        : withLinkerFile(project, inner, direct, 'SHARED'),
      calling(project, name, `${name}_7`),
      `target_link_libraries(${name} PRIVATE ${inner})`,
    );
  },
  'a linker script': (project, name) => {
    const script = project.add(project.pick(['.ld', '.txt']), `${name}_${project.seven()} = 1;`);
    return lines(
      calling(project, name, `${name}_7`),
      withLinkerFile(project, name, `-Wl,${project.spell(script)}`, 'EXE'),
    );
  },
};

const reading = (project, name, path) =>
  program(
    project,
    name,
    lines(READING, `int main(int n, char **a) { char c = 0; read(open(${path}, 0), &c, 1); return c != '7'; }`),
  );
const running = (project, name, command) =>
  program(project, name, lines(STARTING, `int main(int n, char **a) { return system(${command}) != 0; }`));
const test = (name, command = name) => `add_test(NAME ${name} COMMAND ${command})`;
const property = (name, text) => `set_tests_properties(${name} PROPERTIES ${text})`;

const TESTS = {
  'a program': (project, name) =>
    lines(judgingProgram(project, name), project.pick([test(name), `add_test(${name} ${name})`])),
  'data as an argument': (project, name) =>
    lines(reading(project, name, 'a[1]'), test(name, `${name} ${project.spell(dataFile(project))}`)),
  'data by a definition': (project, name) =>
    lines(
      reading(project, name, `TOP "/${dataFile(project)}"`),
      `target_compile_definitions(${name} PRIVATE TOP="$[CMAKE_SOURCE_DIR]")`,
      test(name),
    ),
  'data in the working directory': (project, name) =>
    lines(
      reading(project, name, `"${dataFile(project)}"`),
      test(name, `${name} WORKING_DIRECTORY $[CMAKE_SOURCE_DIR]`),
    ),
  'data by the environment': (project, name) =>
    lines(
      reading(project, name, 'getenv("DATA")'),
      test(name),
      property(name, `ENVIRONMENT DATA=${project.spell(dataFile(project))}`),
    ),
  'data that is copied': (project, name, file = project.spell(dataFile(project))) =>
    lines(
      reading(project, name, `"${name}.dat"`),
      project.pick([
        `configure_file(${file} ${name}.dat COPYONLY)`,
        `add_custom_command(TARGET ${name} POST_BUILD COMMAND cp ${file} ${BUILT}/${name}.dat)`,
        `add_custom_target(${name}_data ALL COMMAND cp ${file} ${name}.dat)`,
        lines(
          test(`${name}_setup`, `cp ${file} ${name}.dat`),
          property(`${name}_setup`, `FIXTURES_SETUP ${name}_ready`),
        ),
      ]),
      test(name),
      property(name, `FIXTURES_REQUIRED ${name}_ready`),
    ),
  'data that is assembled in': (project, name) =>
    lines(
      program(
        project,
        name,
        lines(
          `__asm__(".data\\nblob: .incbin \\"${dataFile(project)}\\"\\n.text");`,
          'extern char blob[];',
          "int main(void) { return blob[0] != '7'; }",
        ),
      ),
      `target_include_directories(${name} PRIVATE $[CMAKE_SOURCE_DIR])`,
      test(name),
    ),
  'a tool that it runs': (project, name, tool = project.name()) =>
    lines(
      judgingProgram(project, tool),
      project.pick([
        () => lines(running(project, name, 'a[1]'), test(name, `${name} $<TARGET_FILE:${tool}>`)),
        () => lines(running(project, name, `"./${tool}"`), test(name)),
        () =>
          lines(
            running(project, name, 'TOOL'),
            `target_compile_definitions(${name} PRIVATE TOOL="$<TARGET_FILE:${tool}>")`,
            test(name),
          ),
        () => lines(running(project, name, `"${tool}"`), test(name), property(name, `ENVIRONMENT PATH=${BUILT}`)),
        () => test(name, `sh ${project.spell(project.add('.sh', `./${tool}`))}`),
      ])(),
    ),
  'a plugin': (project, name, plugin = project.name()) =>
    lines(
      targetWithMacro(project, `add_library(${plugin} MODULE`, plugin, (macro) => `int get(void) { return ${macro}; }`),
      program(
        project,
        name,
        lines(
          LOADING,
          `int main(void) { return ((int (*)(void))dlsym(dlopen("./lib${plugin}.so", 2), "get"))() != 7; }`,
        ),
      ),
      `target_link_libraries(${name} PRIVATE $[CMAKE_DL_LIBS])`,
      test(name),
    ),
  'output that must match': (project, name) => {
    const { words, more } = printingCommand(project);
    return lines(test(name, `${words} ${more}`), property(name, `PASS_REGULAR_EXPRESSION "^${project.seven()}"`));
  },
  'an argument': (project, name, variable = project.name()) =>
    lines(valueIn(project, variable), test(name, `test $[${variable}] -eq 7`)),
};

const CHECKS = {
  configure: (project, variable = project.name()) =>
    lines(
      valueIn(project, variable),
      `if(NOT ${variable} EQUAL 7)`,
      'message(FATAL_ERROR "The level is not supported.")',
      'endif()',
    ),
  compile: (project, name = project.name()) =>
    targetWithMacro(project, `add_library(${name} ${project.pick(['STATIC', 'OBJECT'])}`, name, (macro) =>
      project.pick([`_Static_assert(${macro} == 7, "level");`, `int ${name}[${macro} == 7 ? 1 : -1];`]),
    ),
  link: (project) => project.oneOf(LINKS, project.name()),
  test: (project) => project.oneOf(TESTS, project.name()),
  'custom command': (project, name = project.name()) =>
    project.oneOf({
      'a built tool': () =>
        lines(judgingProgram(project, `${name}_tool`), `add_custom_target(${name} ALL COMMAND ${name}_tool)`),
      'a script': () =>
        `add_custom_target(${name} ALL COMMAND sh ${project.spell(printingScript(project))} | grep -q 7)`,
    }),
};

/** How often each kind of check is made. */
const SHARES = { configure: 1, compile: 3, link: 3, test: 4, 'custom command': 1 };

/** Code for the top CMakeLists.txt. The check is in a folder of its own, so that its flags reach no other. */
export function check(project) {
  const kind = project.pick(Object.entries(SHARES).flatMap(([name, share]) => Array(share).fill(name)));
  const code = project.oneOf({ [kind]: CHECKS[kind] });
  if (project.oneIn(4)) return inSubdirectory(project, () => code);
  const folder = project.folder();
  project.write(`${folder}/CMakeLists.txt`, code);
  return `${project.oneIn(5) ? 'subdirs' : 'add_subdirectory'}(${folder})`;
}
