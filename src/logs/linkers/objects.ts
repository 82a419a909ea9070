const OBJECT_END = /\.(?:o|obj|lo|bc)(?:\)|(?=$|[:\s]))|\.(?:so(?:\.\w{1,20}){0,4}|dylib|DLL\))(?=$|:)/;

/** The object, or `archive(member)`, with which a linker's text begins. */
export function leadingObject(text: string): string | undefined {
  const end = OBJECT_END.exec(text);
  if (!end) return undefined;
  const object = text.slice(0, end.index + end[0].length);
  // Apple's newer linker numbers the members: libfoo.a[3](bar.o).
  return object
    .slice(object.lastIndexOf(': ') + 1)
    .trim()
    .replace(/\[\w{1,10}\](?=[[(])/g, '');
}
