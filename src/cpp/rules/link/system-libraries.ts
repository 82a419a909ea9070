import type { Platform } from '../../../model/platform.ts';

/** What to give `target_link_libraries` for well-known symbols, on each platform. */
const SYSTEM_LIBRARIES: Record<string, Record<string, RegExp>> = {
  any: {
    '${CMAKE_DL_LIBS}': /^dl(?:open|close|sym|error|addr|info)$/,
    'Threads::Threads': /^pthread_\w+$|^sem_(?:init|wait|post|timedwait|destroy|open)$/,
    atomic: /^__atomic_\w+$/,
    util: /^(?:openpty|forkpty|login_tty)$/,
    'ZLIB::ZLIB':
      /^(?:(?:de|in)flate(?:Init2?_|End|Reset)?|(?:un)?compress(?:2|Bound)?|zlibVersion|gz(?:open|read|write|close))$/,
  },
  linux: {
    m: /^(?:a?(?:sin|cos|tan)h?|atan2|exp2?|log(?:2|10|1p)?|pow|sqrt|cbrt|floor|ceil|l{0,2}round|fmod|hypot|trunc)[fl]?$/,
    rt: /^(?:shm_(?:open|unlink)|clock_gettime|timer_(?:create|delete|settime)|mq_\w+|aio_\w+)$/,
  },
  windows: {
    bcrypt: /^BCrypt\w+$/,
    ws2_32:
      /^WSA\w+$|^(?:socket|closesocket|connect|bind|listen|accept|recv|send|select|getaddrinfo|freeaddrinfo|hton[sl]|ntoh[sl]|inet_[np]to[np]|ioctlsocket|[gs]etsockopt)$/,
    crypt32:
      /^Cert(?:Open|Close|Free|Get|Find|Enum|Add)\w+$|^Crypt(?:StringToBinary|BinaryToString|(?:Un)?[pP]rotectData)[AW]?$/,
    advapi32:
      /^Reg(?:Open|Close|Query|Set|Create|Get)\w+$|^Crypt(?:AcquireContext[AW]|GenRandom|ReleaseContext)$|^SystemFunction036$/,
    dbghelp: /^Sym(?:Initialize|FromAddr|Cleanup|GetLineFromAddr64|SetOptions)$|^(?:StackWalk64|MiniDumpWriteDump)$/,
    shlwapi: /^Path(?:FileExists|Combine|RemoveFileSpec|MatchSpec|IsRelative)[AW]$/,
    version: /^(?:GetFileVersionInfo(?:Size)?|VerQueryValue)[AW]$/,
    winmm: /^time(?:GetTime|BeginPeriod|EndPeriod)$/,
    iphlpapi: /^GetAdapters(?:Addresses|Info)$/,
    ole32: /^Co(?:Initialize(?:Ex)?|Uninitialize|CreateInstance|TaskMemFree)$/,
    delayimp: /^__delayLoadHelper2$/,
  },
  macos: {
    '"-framework CoreFoundation"': /^CF[A-Z][a-z]\w+$|^kCF\w+$/,
    '"-framework Security"': /^Sec(?:Item|Key|Trust|Certificate|Random)\w+$/,
    '"-framework IOKit"': /^IO(?:Service|Registry|Object|Iterator)\w+$/,
  },
};

export function systemLibraryFor(symbol: string, platform: Platform | undefined): string | undefined {
  const name = symbol.replace(/^__declspec\(dllimport\) |^__imp_/, '').replace(/^_(\w+)@\d+$/, '$1');
  const tables = platform ? [SYSTEM_LIBRARIES.any, SYSTEM_LIBRARIES[platform]] : Object.values(SYSTEM_LIBRARIES);
  return tables.flatMap((table = {}) => Object.entries(table)).find(([, symbols]) => symbols.test(name))?.[0];
}
