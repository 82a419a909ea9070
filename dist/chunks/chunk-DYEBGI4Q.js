import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{LIMITS,Repository,makeScratch,removeScratch}from"./chunk-5WK75G5O.js";import{unique}from"./chunk-PO72OY6P.js";import{orUndefined,runGit}from"./chunk-WRE7O2C4.js";import{InputError,
baseName,folderOf,isWithin,orNothing}from"./chunk-6XRWUKLT.js";import fs3 from"node:fs";import path3 from"node:path";import fs from"node:fs";import path from"node:path";var OF_CMAKE=/(?:^|\/)(?:CMakeFiles\/|Testing\/Temporary\/|(?:CMakeCache\.txt|cmake_install\.cmake|CTestTestfile\.cmake|compile_commands\.json|build\.ninja|\.ninja_\w+)$)/,GENERATED_LISTS=/^set\(CMAKE_MAKEFILE_(?:OUTPUTS|PRODUCTS)\s[^)]*/gm,
COMPILED=/\.(?:o|obj|a|so(?:\.\d+)*|dylib|dll|exe)$/;function builtAmong(untracked,top){let exists=(...parts)=>fs.existsSync(path.join(top,...parts)),caches=untracked.filter(file=>baseName(file)==="CM\
akeCache.txt").map(folderOf),apart=caches.filter(folder=>folder!==""&&!exists(folder,"CMakeLists.txt")),isMixed=caches.length>apart.length||exists("CMakeCache.txt")||exists("config.status"),record=orNothing(
()=>fs.readFileSync(path.join(top,"CMakeFiles/Makefile.cmake"),"utf8")),listed=new Set(record?.match(GENERATED_LISTS)?.join("").split('"')),isOutput=file=>OF_CMAKE.test(file)||COMPILED.test(file)||listed.
has(file)||exists(`${file}.in`);return new Set(untracked.filter(file=>apart.some(folder=>isWithin(file,folder))||isMixed&&isOutput(file)))}import fs2 from"node:fs";import path2 from"node:path";function withoutFilters(repository){let filters=(repository.answer(["config","--name-only","--get-regexp","^filter\\."])?.split(`
`)??[]).map(key=>key.slice(0,key.lastIndexOf("."))),config={};for(let filter of filters)Object.assign(config,{[`${filter}.clean`]:"",[`${filter}.process`]:"",[`${filter}.required`]:"false"});return config}
var isCheckedOut=repository=>repository.hasWorkTree&&fs2.existsSync(path2.join(repository.gitDirectory,"index"));function statusOf(repository,untracked){let options=["--porcelain","-z","--no-renames",
"--ignore-submodules=dirty",`--untracked-files=${untracked}`];return runGit(repository.directory,["status",...options],{config:withoutFilters(repository)}).toString().split("\0").filter(Boolean).map(entry=>({
path:entry.slice(3),state:entry.slice(0,2)}))}function submodulesOf(repository){let file=path2.join(repository.directory,".gitmodules");return fs2.existsSync(file)?(repository.answer(["config","-z","-\
-file",file,"--get-regexp","^submodule\\..*\\.path$"])??"").split("\0").flatMap(entry=>{let folder=entry.split(`
`)[1],clone=folder?cloneAt(repository,folder):void 0;return folder&&clone?[[folder,clone]]:[]}):[]}function cloneAt(outer,folder){let top=fs2.realpathSync(outer.directory),place=path2.join(top,folder);
return fs2.existsSync(path2.join(place,".git"))&&fs2.realpathSync(place).startsWith(top+path2.sep)?orUndefined(()=>new Repository(place)):void 0}function uncommittedEdits(repository){if(!isCheckedOut(
repository))return[];let own=statusOf(repository,"no").map(entry=>entry.path),editsIn=([folder,clone])=>uncommittedEdits(clone).map(file=>`${folder}/${file}`);return[...own,...submodulesOf(repository).
flatMap(editsIn)]}var MOST_NEW_FILES=2e4,SYMLINK="120000",WorkTreeCommit=class{constructor(source,head,temporaryFolder,leftOut=[],isCommittedOnly=!1){this.isCommittedOnly=isCommittedOnly;this.#leftOut=new Set(leftOut),
this.#scratch=makeScratch(temporaryFolder,head);try{this.commit=this.#record(source,head),this.repository=new Repository(this.#scratch)}catch(error){throw this.remove(),error}}isCommittedOnly;repository;commit;added=[];built=[];#scratch;#leftOut;remove(){
removeScratch(this.#scratch)}#record(source,head){let objects=path3.join(source.commonDirectory,"objects");fs3.appendFileSync(path3.join(this.#scratch,"objects/info/alternates"),`${objects}
`);let commands=isCheckedOut(source)?[...this.#fileCommands(source,head),...this.#submoduleCommands(source,head)]:[];return commands.length===0||this.isCommittedOnly?head:importCommit(this.#scratch,head,
commands)}#submoduleCommands(source,head){return submodulesOf(source).flatMap(([folder,clone])=>{let checkedOut=clone.resolve("HEAD"),commit=checkedOut&&this.#record(clone,checkedOut);return commit&&commit!==
source.tree(head).submodules.get(folder)?.commit?[`M 160000 ${commit} ${quoted(folder)}
`]:[]})}#fileCommands(source,head){let paths=this.isCommittedOnly?[]:this.#changedPaths(source),before=new Map(source.tree(head).read(paths)),staged=paths.length>0?stagedModes(source):void 0,[removals,
additions]=[[],[]];for(let name of paths){let found=readEntry(path3.join(source.directory,name));if(!found){cloneAt(source,name)||removals.push(`D ${quoted(name)}
`);continue}let content=withLineEndsOf(before.get(name),found.content),mode=staged&&found.mode!==SYMLINK?staged.get(name)??"100644":found.mode;additions.push(`M ${mode} inline ${quoted(name)}
data ${content.length}
`,content,`
`)}return[...removals,...additions]}#changedPaths(source){let entries=statusOf(source,"all"),untracked=entries.filter(({state})=>state==="??").map(entry=>entry.path),top=fs3.realpathSync(source.directory),
built=builtAmong(untracked,top);for(let file of built)this.built.push(path3.join(top,file));let isLeftOut=file=>file.endsWith("/")||this.#leftOut.has(path3.join(top,file)),added=untracked.filter(file=>!built.
has(file)&&!isLeftOut(file));if(added.length>MOST_NEW_FILES)throw new InputError(`The work tree has ${added.length} new files, such as ${added[0]}. List the generated ones in .gitignore.`);return this.
added.push(...added.map(file=>path3.join(top,file))),unique([...entries.filter(({state})=>state!=="??").map(entry=>entry.path),...added])}};function importCommit(directory,parent,commands){let opening=`\
commit refs/made-from-${parent}
mark :1
committer premerge-triage <> 0 +0000
data 0
from ${parent}
`,input=Buffer.concat([opening,...commands,`
get-mark :1
`].map(part=>Buffer.from(part)));return runGit(directory,["fast-import","--quiet","--force"],{input,config:{"fastimport.unpackLimit":"0"}}).toString().trim()}var quoted=name=>`"${name.replace(/["\\]/g,
"\\$&").replaceAll(`
`,"\\n")}"`;function stagedModes(source){if(source.answer(["config","--type=bool","--get","core.fileMode"])!=="false")return;let executables=runGit(source.directory,["ls-files","--stage","-z"]).toString().
split("\0").filter(entry=>entry.startsWith("100755"));return new Map(executables.map(entry=>[entry.slice(entry.indexOf("	")+1),"100755"]))}function readEntry(file){let stat=fs3.existsSync(path3.dirname(
file))&&fs3.statSync(path3.dirname(file)).isDirectory()?fs3.lstatSync(file,{throwIfNoEntry:!1}):void 0;if(stat?.isSymbolicLink())return{mode:SYMLINK,content:fs3.readlinkSync(file,"buffer")};if(!stat?.
isFile())return;let content=stat.size>LIMITS.sourceFileBytes?Buffer.from(`\0${stat.size}`):fs3.readFileSync(file);return{mode:stat.mode&64?"100755":"100644",content}}function withLineEndsOf(before,content){
if(!before||before.includes(`\r
`)||!content.includes(`\r
`)||content.includes(0))return content;let converted=Buffer.from(content.toString("latin1").replaceAll(`\r
`,`
`),"latin1");return converted.equals(before)?content:converted}export{statusOf,submodulesOf,cloneAt,uncommittedEdits,WorkTreeCommit,importCommit,quoted};
