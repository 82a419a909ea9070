import type { Platform } from '../../../model/platform.ts';

/** Well-known symbols, and what to give `target_link_libraries` for them. */
const SYSTEM_LIBRARIES: [symbols: RegExp, library: string, platform?: Platform][] = [
  [/^dl(?:open|close|sym|error|addr|info)$/, '${CMAKE_DL_LIBS}'],
  [/^pthread_\w+$|^sem_(?:init|wait|post|timedwait|destroy|open)$/, 'Threads::Threads'],
  [
    /^(?:a?(?:sin|cos|tan)h?|atan2|exp2?|log(?:2|10|1p)?|pow|sqrt|cbrt|floor|ceil|l{0,2}round|fmod|hypot|trunc)[fl]?$/,
    'm',
    'linux',
  ],
  [/^(?:shm_(?:open|unlink)|clock_gettime|timer_(?:create|delete|settime)|mq_\w+|aio_\w+)$/, 'rt', 'linux'],
  [/^__atomic_\w+$/, 'atomic'],
  [/^(?:openpty|forkpty|login_tty)$/, 'util'],
  [
    /^(?:(?:de|in)flate(?:Init2?_|End|Reset)?|(?:un)?compress(?:2|Bound)?|zlibVersion|gz(?:open|read|write|close))$/,
    'ZLIB::ZLIB',
  ],
  [/^BCrypt\w+$/, 'bcrypt', 'windows'],
  [
    /^WSA\w+$|^(?:socket|closesocket|connect|bind|listen|accept|recv|send|select|getaddrinfo|freeaddrinfo|hton[sl]|ntoh[sl]|inet_[np]to[np]|ioctlsocket|[gs]etsockopt)$/,
    'ws2_32',
    'windows',
  ],
  [
    /^Cert(?:Open|Close|Free|Get|Find|Enum|Add)\w+$|^Crypt(?:StringToBinary|BinaryToString|(?:Un)?[pP]rotectData)[AW]?$/,
    'crypt32',
    'windows',
  ],
  [
    /^Reg(?:Open|Close|Query|Set|Create|Get)\w+$|^Crypt(?:AcquireContext[AW]|GenRandom|ReleaseContext)$|^SystemFunction036$/,
    'advapi32',
    'windows',
  ],
  [
    /^Sym(?:Initialize|FromAddr|Cleanup|GetLineFromAddr64|SetOptions)$|^(?:StackWalk64|MiniDumpWriteDump)$/,
    'dbghelp',
    'windows',
  ],
  [/^Path(?:FileExists|Combine|RemoveFileSpec|MatchSpec|IsRelative)[AW]$/, 'shlwapi', 'windows'],
  [/^(?:GetFileVersionInfo(?:Size)?|VerQueryValue)[AW]$/, 'version', 'windows'],
  [/^time(?:GetTime|BeginPeriod|EndPeriod)$/, 'winmm', 'windows'],
  [/^GetAdapters(?:Addresses|Info)$/, 'iphlpapi', 'windows'],
  [/^Co(?:Initialize(?:Ex)?|Uninitialize|CreateInstance|TaskMemFree)$/, 'ole32', 'windows'],
  [/^__delayLoadHelper2$/, 'delayimp', 'windows'],
  [/^CF[A-Z][a-z]\w+$|^kCF\w+$/, '"-framework CoreFoundation"', 'macos'],
  [/^Sec(?:Item|Key|Trust|Certificate|Random)\w+$/, '"-framework Security"', 'macos'],
  [/^IO(?:Service|Registry|Object|Iterator)\w+$/, '"-framework IOKit"', 'macos'],
];

export function systemLibraryFor(symbol: string, platform: Platform | undefined): string | undefined {
  const name = symbol.replace(/^__declspec\(dllimport\) |^__imp_/, '').replace(/^_(\w+)@\d+$/, '$1');
  return SYSTEM_LIBRARIES.find(
    ([symbols, , only]) => symbols.test(name) && (!only || !platform || only === platform),
  )?.[1];
}
