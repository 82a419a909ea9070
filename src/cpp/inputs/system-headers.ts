// Names that the headers of the C and C++ libraries, and of the systems, use to include each other.
import { folded } from '../../triage/facts/file-index.ts';

const C_HEADERS = `alloca assert complex ctype dirent endian errno fcntl features features-time64 fenv float inttypes
  libintl limits locale malloc math memory paths poll process pthread sched semaphore setjmp signal stdalign stdarg
  stdatomic stdbool stdc-predef stddef stdint stdio stdlib string strings syscall syslimits termios time uchar unistd
  wchar wctype xlocale availability targetconditionals block corecrt crtdbg eh excpt guiddef intrin io new rpc sal share
  vcruntime winbase windef windows winerror winnt winsock winsock2 winver`;
const CPP_HEADERS = `algorithm array atomic bit chrono compare concepts debug exception format functional ios iterator
  limits list locale map memory mutex new numbers optional ranges ratio set span string thread tuple utility variant
  vector version`;
const NAMES = new Set([...C_HEADERS.split(/\s+/).map((name) => `${name}.h`), ...CPP_HEADERS.split(/\s+/)]);
const FOLDER = /^(?:arpa|asm|asm-generic|bits|ext|gnu|linux|mach|machine|net|netinet|pstl|sys|__\w+)\//;

export const isSystemHeader = (name: string): boolean => NAMES.has(folded(name)) || FOLDER.test(name);
