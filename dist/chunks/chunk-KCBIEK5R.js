import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
var ESCAPE_SEQUENCE=/\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b]{0,2048}(?:\x07|\x1b\\)|\([A-Z0-9])/g,UNPRINTABLE=/[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufdd0-\ufdef\ufeff]/g;var withoutEscapes=text=>text.includes("\x1B")?text.replace(ESCAPE_SEQUENCE,""):text,printable=text=>withoutEscapes(text).replace(UNPRINTABLE,""),shorten=(text,most)=>text.length>most?`${text.slice(0,
most-1)}\u2026`:text;function withoutWorkflowCommands(text){return printable(text).replaceAll("##[","#\u200B#[").split(`
`).map(line=>line.trimStart().startsWith("::")?line.replace("::",":\u200B:"):line).join(`
`)}var withoutMarkers=text=>text.replaceAll("<!--","<\u200B!--"),detached=text=>Buffer.from(text).toString(),IDENTIFIER=/[A-Za-z_]\w*/g,identifiersIn=text=>text.match(IDENTIFIER)??[];var Phrase=class{constructor(prose){this.prose=prose}prose;toString(){return this.prose}},LONGEST_SPAN=200,CODE_SPAN=/(`+)(?!`).{1,210}?(?<!`)\1(?!`)/g;function code(text){let content=shorten(printable(
text).replace(/\s+/g," ").trim(),LONGEST_SPAN)||"(empty)",ticks="`".repeat(longestBacktickRun(content)+1),padding=ticks.length>1?" ":"";return`${ticks}${padding}${content}${padding}${ticks}`}var fitsInCodeSpan=text=>text.
length<=LONGEST_SPAN&&!/\s\s|[^\S ]/.test(text);function longestBacktickRun(text){return(text.match(/`+/g)??[]).reduce((longest,run)=>Math.max(longest,run.length),0)}function say(parts,...values){let written=values.
map(value=>value instanceof Phrase?value.prose:typeof value=="number"?String(value):code(value));return parts.map((part,index)=>part+(written[index]??"")).join("")}var trusted=text=>new Phrase(text),capitalised=text=>text.
charAt(0).toUpperCase()+text.slice(1),count=(amount,noun)=>trusted(`${amount} ${noun}${amount===1?"":"s"}`);function listOf(names,most=3){let distinct=[...new Set(names)],shown=distinct.slice(0,most).
map(code);return distinct.length>most&&shown.push(`${distinct.length-most} more`),trusted(joinWithAnd(shown))}var joinWithAnd=words=>words.length<2?words.join(""):`${words.slice(0,-1).join(", ")} and ${words.
at(-1)}`,chainOf=names=>trusted(names.map(code).join(" \u2192 "));export{withoutEscapes,printable,shorten,withoutWorkflowCommands,withoutMarkers,detached,identifiersIn,CODE_SPAN,code,fitsInCodeSpan,longestBacktickRun,say,trusted,capitalised,count,listOf,joinWithAnd,
chainOf};
