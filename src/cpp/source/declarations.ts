// Whether one line of code, with its comments taken out, declares a name. It errs toward yes.

const NEVER_BEFORE_A_DECLARATION =
  /\b(?:return|else|case|throw|new|delete|sizeof|goto|co_return|co_await|do|and|or|not)$/;

export function declares(line: string, name: string): boolean {
  for (let at = line.indexOf(name); at >= 0; at = line.indexOf(name, at + name.length)) {
    const [before, after] = [line.slice(Math.max(0, at - 300), at), line.slice(at + name.length)];
    if (!/\w$/.test(before) && !/^\w/.test(after) && isDeclaration(before.trimEnd(), after.trimStart())) return true;
  }
  return false;
}

function isDeclaration(before: string, after: string): boolean {
  if (
    /(?:\b(?:class|struct|union|enum|namespace|concept|using|def|defm|multiclass)|define|cmakedefine01)(?: [A-Z_]{3,40})?$/.test(
      before,
    )
  )
    return true;
  if (/^using .{0,200}::$/.test(before)) return after.startsWith(';');
  if (/^typedef\b|^\}$/.test(before)) return /^[;,)([]/.test(after);
  // An enumerator, an entry of a list of macros, or a function whose type is on the line above.
  if (before === '') return /^(?:,|$|= ?[^;]{0,200}$|\(.{0,500}(?:\bconst\b|\{$|,$))/.test(after);
  if (/^(?:typedef )?enum\b.{0,200}[{,]$/.test(before) || /^[A-Z_]{3,60}\((?:.{0,200},)?$/.test(before))
    return /^[,)=}]|^$/.test(after);
  const followsType =
    /[\w>*&\]]$/.test(before) && !/(?:->|&&|>>| [>*&])$/.test(before.replace(/(?<=\w) ([*&]{1,2})$/, '$1'));
  const isInExpression = /[=("]/.test(before.replace(/\w{1,99}\([^()]{0,99}\) |<[^<>]{0,99}>|extern "C"/g, ''));
  return (
    followsType &&
    !isInExpression &&
    !NEVER_BEFORE_A_DECLARATION.test(before) &&
    /^(?:[(;={[,:]|$)/.test(after) &&
    !after.startsWith('::')
  );
}
