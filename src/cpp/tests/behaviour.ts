// What a program may run or read besides its arguments, as far as its sources and its definitions show.
import { isCode, isSource, mayBeHeader } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { replaceCommentsAndLiterals } from '../../model/text/c-lexer.ts';
import { baseName, withoutLeadingDots } from '../../model/text/paths.ts';
import { detached } from '../../model/text/plain.ts';
import { say } from '../../model/text/prose.ts';
import { type BuildGraph, sourcePathsOf } from '../cmake/graph/build-graph.ts';
import type { Target } from '../cmake/graph/model.ts';
import {
  isLlvmHeader,
  isLlvmLibrary,
  LOADS_A_NAMED_PLUGIN,
  STARTS_A_NAMED_PROGRAM,
  withoutFolderNames,
} from '../llvm/conventions.ts';
import type { Project } from '../project/project.ts';
import { isLoadable, pathsIn, programName, programsNamed, type Uses } from './uses.ts';

interface Behaviour {
  startsAnything: boolean;
  loadsAnything: boolean;
  /** It starts a program or loads a plugin that it first looks up by name. */
  usesNames: boolean;
  /** It opens files or asks about them, or it talks to a server, which keeps state as a file does. */
  usesFiles: boolean;
  writesFiles: boolean;
  /** The strings that could be the name of a file or a program. */
  names: string[];
}

const STARTS_A_PROGRAM =
  /(?<![\w.>])(?:_?w?system|_?w?popen|_?w?exec[lv]p?e?|fexecve|_w?spawn[lv]p?e?|posix_spawnp?|CreateProcess\w{0,10}|ShellExecute\w{0,3}|uv_spawn|g_spawn_\w+|g_subprocess_\w+|subprocess_create\w*|Py_Initialize\w*|luaL_(?:do|load)file\w?)\s{0,4}\(|\b(?:QProcess|boost::process|reproc|subprocess::|Poco::Process|TinyProcessLib|scoped_interpreter)/;
const LOADS_A_PLUGIN =
  /\b(?:dlm?open|LoadLibrary\w{0,3}|QPluginLoader|QLibrary|boost::dll|g_module_open|lt_dlopen\w*|uv_dlopen|SDL_LoadObject)\b/;
const USES_FILES =
  /(?<![\w.>])_?w?(?:f(?:re)?open(?:_s|64)?|open(?:at|dir)?|creat|l?stat|access|mkdir|rmdir|unlink|remove|rename|shm_open)\s{0,4}\(|\b(?:w?[io]?fstream|filebuf|filesystem|QFile|QDir|QSettings|CreateFile[AW2]?|gzopen|sqlite3_open\w{0,4})\b/;
const USES_A_SERVER =
  /(?<![\w.>])(?:socket|WSASocket\w?)\s{0,4}\(|\b(?:asio|grpc|pqxx|httplib|zmq|QTcpSocket|QNetwork\w+|QSql\w+|curl_easy_\w+|PQ(?:connect|setdb)\w+|mysql_real_connect|redisConnect\w*|SQL\w*Connect\w?|uv_tcp_\w+|zmq_\w+|mongoc_client_\w+)\b/;
const WRITES_FILES =
  /\b(?:w?ofstream|ios(?:_base)?::(?:out|app|trunc)|O_CREAT|O_WRONLY|O_RDWR|WriteOnly|GENERIC_WRITE)\b|, ?L?"[wa][bt+x]{0,3}"/;
const INCLUDE = /^[ \t]{0,80}#[ \t]{0,8}include[ \t]{0,8}["<][^">\n]{1,500}[">]/gm;
const QUOTED_NAME = /(?<=")[\w./+-]{2,200}(?=")/g;
/** A test framework starts only its own program again, for a test that must crash. */
const FRAMEWORK = /(?:^|\/)(?:gtest|gmock|googletest|googlemock|catch2?|catch_amalgamated|doctest)[-./]/i;
const DEFINITIONS = /^(?:\w+_definitions|set\w* .{0,200}COMPILE_DEFINITIONS)|\s[-/]D\w+=/;
const OTHER_LANGUAGE = /\.(?:f\d*|for|swift|cs|rs|d|pyx)$/i;

function behaviourOf(text: string): Behaviour {
  const names = new Set<string>();
  const { code } = replaceCommentsAndLiterals(withoutFolderNames(text).replace(INCLUDE, ''), (piece, isComment) => {
    if (isComment) return ' ';
    for (const name of piece.match(QUOTED_NAME) ?? []) names.add(name);
    // A string of several lines may be a script that the program runs.
    return piece.includes('\n') ? piece : ' ';
  });
  return {
    startsAnything: STARTS_A_PROGRAM.test(code) || text.includes('<boost/process'),
    loadsAnything: LOADS_A_PLUGIN.test(code),
    usesNames: STARTS_A_NAMED_PROGRAM.test(code) || LOADS_A_NAMED_PLUGIN.test(code),
    usesFiles: USES_FILES.test(code) || USES_A_SERVER.test(code),
    writesFiles: WRITES_FILES.test(text),
    names: [...names].map(detached),
  };
}

/** Programs share libraries, so each file's result is kept. */
const scannedFilesOf: (project: Project) => Map<string, Behaviour> = memoize(() => new Map());

/** Each file of a program's own code and of its libraries. The behaviour is undefined where we cannot read it. */
export function behavioursIn(uses: Uses, program: Target): Map<string, Behaviour | undefined> {
  const { head, project, repository } = uses.build;
  const tree = repository.snapshots.head;
  const sources = sourcePathsOf(ownPartsOf(head, program));
  const scanned = scannedFilesOf(project);
  const own = new Set(sourcePathsOf([program]));
  const paths = [...project.includes.reach(sources.filter((path) => tree.files.has(path))).keys()].filter(
    (path) => (isCode(path) || mayBeHeader(path)) && (own.has(path) || (!FRAMEWORK.test(path) && !isLlvmHeader(path))),
  );
  for (const [path, content] of tree.read(paths.filter((path) => !scanned.has(path))))
    scanned.set(path, behaviourOf(content.toString('latin1')));
  const behaviours = new Map(paths.map((path) => [path, scanned.get(path)]));

  const included = paths.flatMap((path) => project.includes.includesOf(path).map(({ name }) => name));
  const wanted = new Set([...sources, ...included].map(baseName));
  for (const file of head.facts.configured.filter(({ output }) => wanted.has(baseName(output)))) {
    const text = file.text ?? repository.text('head', file.source ?? '') ?? '';
    behaviours.set(baseName(file.output), behaviourOf(text));
    for (const path of pathsIn(text)) uses.addPath(path);
  }
  for (const path of own)
    if (OTHER_LANGUAGE.test(path) || (isSource(path) && !behaviours.has(path) && !behaviours.has(baseName(path))))
      behaviours.set(baseName(path), undefined);
  return behaviours;
}

/** A program and its libraries, without LLVM's. */
const ownPartsOf = (graph: BuildGraph, program: Target): Target[] =>
  graph.linkedInto(program.name).filter((part) => part === program || !isLlvmLibrary(part.name));

/** Adds to `uses` what one program may use at run time. */
export function examine(uses: Uses, program: Target): void {
  const { head } = uses.build;
  const parts = ownPartsOf(head, program);
  const behaviours = behavioursIn(uses, program);
  for (const [path, behaviour] of behaviours) {
    if (!behaviour) uses.gap ??= say`We could not read ${path}, so we cannot tell what ${program.name} runs or reads.`;
    else if (behaviour.startsAnything)
      uses.gap ??= say`${path} starts other programs, and we cannot tell which ones the test needs.`;
  }
  const all = [...behaviours.values()].flatMap((behaviour) => behaviour ?? []);
  // Outside LLVM, a library of the system may load a plugin with no sign of it in the project's sources.
  const mayLoadModules = parts.length === head.linkedInto(program.name).length;
  const loadsAnything = all.some((behaviour) => behaviour.loadsAnything);
  for (const target of head.targets.values())
    if (loadsAnything ? isLoadable(target) : mayLoadModules && target.type === 'module') uses.addTarget(target);
  for (const name of new Set(all.flatMap(({ names }) => names))) addFileNamed(uses, name);

  // The name of a program is in the library that starts it, or in the program that calls that library.
  const filesOf = (part: Target): Behaviour[] => sourcePathsOf([part]).flatMap((path) => behaviours.get(path) ?? []);
  const starters = parts.filter((part) => filesOf(part).some(({ usesNames }) => usesNames));
  const naming = all.some(({ usesNames }) => usesNames) ? [program, ...starters] : [];
  for (const name of new Set(naming.flatMap(filesOf).flatMap(({ names }) => names)))
    for (const target of programsNamed(head, name)) uses.addTarget(target);
  for (const { names } of all.filter(({ startsAnything }) => startsAnything))
    for (const target of names.flatMap((name) => programsNamed(head, programName(name)))) uses.addTarget(target);
  for (const part of parts) {
    addSettings(uses, part);
    addDependencies(uses, part);
  }
}

/** Reach already assumes that a program reads the data files that it names, so this adds only code and generated files. */
function addFileNamed(uses: Uses, name: string): void {
  const tail = withoutLeadingDots(name).replace(/^\/+/, '');
  if (!/\w\.\w/.test(tail)) return;
  if (isCode(tail)) for (const path of uses.build.repository.index.endingIn(tail)) uses.files.add(path);
  uses.addGenerated(baseName(tail));
}

/** A definition can hand a program the path of its data, or of another program. */
function addSettings(uses: Uses, target: Target): void {
  for (const { text } of [...target.effects, ...target.inheritedEffects()]) {
    if (!DEFINITIONS.test(text)) continue;
    for (const word of text.split(' ')) if (/=.*(?:\/|\$<TARGET_)/.test(word.slice(0, 1000))) uses.addWord(word);
  }
}

/** What is built for a program and not linked into it is usually there to be run or read. */
export function addDependencies(uses: Uses, program: Target): void {
  const { head } = uses.build;
  const holders = new Set([program]);
  for (const holder of holders) {
    // Such a target copies files to where the program finds them, as Clang's does with its own headers.
    if (holder !== program) for (const { path } of holder.sources) uses.addGenerated(path);
    for (const target of head.findAll(holder.dependencies.map(({ name }) => name))) {
      if (target.type === 'custom' || target.type === 'interface') holders.add(target);
      else if (target.type === 'executable' || isLoadable(target)) uses.addTarget(target);
    }
  }
}
