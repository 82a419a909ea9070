import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{_minLength,_positive,array,boolean,int,literal,nullish,optional,strictObject,string}from"./chunk-QBGFHEYB.js";import{EMPTY_CONFIG,require_picomatch,require_re2js,require_yaml}from"./chunk-XCTXCYEO.js";
import{LIMITS,decodeText,inMiB}from"./chunk-5WK75G5O.js";import{InputError,messageOf}from"./chunk-6XRWUKLT.js";import{__toESM}from"./chunk-U5TVJYJJ.js";var import_picomatch=__toESM(require_picomatch(),1),import_re2js=__toESM(require_re2js(),1),import_yaml=__toESM(require_yaml(),1);var text=string({error:"must be text, in quotes if it looks like a number"}).check(_minLength(1,"must not be empty")),list=item=>nullish(array(item,{error:"must be a list"})),mapping={error:issue=>issue.
keys?`has an unknown key: ${issue.keys.join(", ")}`:"must be a mapping of keys to values"},unquoted=message=>({error:({input})=>typeof input=="string"&&/^(?:\d+|true|false)$/.test(input)?`${message}, \
without quotes`:message}),SCHEMA=strictObject({version:optional(literal(1,unquoted("must be 1"))),"runner-faults":list(strictObject({name:text,pattern:text,rerun:optional(boolean(unquoted("must be tru\
e or false")))},mapping)),"ignore-paths":list(text),"known-issues":list(strictObject({issue:int(unquoted("must be an issue number")).check(_positive("must be an issue number")),pattern:optional(text),
fingerprint:optional(text)},mapping))},mapping);function pastingMistake(source){for(let[index,line]of source.split(`
`).entries()){if(line.startsWith("```"))return`line ${index+1} is a Markdown code fence, so remove it`;if(/^ *(?:- )?(?:[\w-]+:|-)?\u00a0/.test(line))return`line ${index+1} has a no-break space, so ty\
pe an ordinary space there`}}function parseConfig(content,name){let fail=problem=>{throw new InputError(`The config file ${name} is not valid: ${problem}`)},compile=(pattern,where)=>{try{return import_re2js.RE2JS.
compile(pattern)}catch(error2){return fail(`${where}.pattern is not a regular expression (${messageOf(error2)})`)}};content.length>LIMITS.configBytes&&fail(`it is over the limit of ${inMiB(LIMITS.configBytes)}`);
let source=decodeText(content),document;try{document=(0,import_yaml.parse)(source,{logLevel:"error"})}catch(error2){fail(pastingMistake(source)??messageOf(error2).split(`
`)[0]?.replace(/:$/,"")??"")}if(document===null)return EMPTY_CONFIG;let{data,error}=SCHEMA.safeParse(document);if(!data)return fail(pastingMistake(source)??error.issues.map(issue=>`${issue.path.join("\
.")||"it"} ${issue.message}`).join("; "));let ignored=data["ignore-paths"]??[],negated=ignored.find(glob=>glob.startsWith("!"));return negated&&fail(`ignore-paths has "${negated}", and a negated glob \
would ignore nearly every file`),{runnerFaults:(data["runner-faults"]??[]).map(({name:name2,pattern,rerun=!0},index)=>({name:name2,pattern:compile(pattern,`runner-faults.${index}`),sensitiveTo:"nothin\
g",curedByRerun:rerun})),isIgnored:ignored.length>0?(0,import_picomatch.default)(ignored.map(glob=>glob.replace(/\/$/,"/**")),{dot:!0,windows:!1}):EMPTY_CONFIG.isIgnored,knownIssues:(data["known-issue\
s"]??[]).map(({issue,pattern,fingerprint},index)=>(!pattern&&!fingerprint&&fail(`known-issues.${index} needs a pattern or a fingerprint`),{issue,fingerprint,pattern:pattern===void 0?void 0:compile(pattern,
`known-issues.${index}`)}))}}export{parseConfig};
