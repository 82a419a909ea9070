import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
import{cloneAt,isCheckedOut,statusOf,submodulesOf}from"./chunk-LWCMX72P.js";import{Repository}from"./chunk-6HQIA4QI.js";import{makeScratch,removeScratch}from"./chunk-6RWNU5P4.js";import{
runGit}from"./chunk-JJTFWHPQ.js";import{LIMITS}from"./chunk-JIZHHUQB.js";import{unique}from"./chunk-PO72OY6P.js";import{baseName,folderOf,isWithin}from"./chunk-6QEVNSHT.js";import{
InputError}from"./chunk-EZKISV6C.js";import fs from"node:fs";import path from"node:path";var MOST_NEW_FILES=2e4,SYMLINK="120000",WorkTreeCommit=class{constructor(source,head,temporaryFolder,leftOut=[],isCommittedOnly=!1){this.isCommittedOnly=isCommittedOnly;this.#leftOut=new Set(leftOut),
this.#scratch=makeScratch(temporaryFolder,head);try{this.commit=this.#record(source,head),this.repository=new Repository(this.#scratch)}catch(error){throw this.remove(),error}}isCommittedOnly;repository;commit;added=[];#scratch;#leftOut;remove(){
removeScratch(this.#scratch)}#record(source,head){let objects=path.join(source.commonDirectory,"objects");fs.appendFileSync(path.join(this.#scratch,"objects/info/alternates"),`${objects}
`);let commands=isCheckedOut(source)?[...this.#fileCommands(source,head),...this.#submoduleCommands(source,head)]:[];if(commands.length===0||this.isCommittedOnly)return head;let opening=`commit refs/w\
orktree-${head}
mark :1
committer premerge-triage <> 0 +0000
data 0
from ${head}
`,input=Buffer.concat([opening,...commands,`
get-mark :1
`].map(part=>Buffer.from(part))),config={"fastimport.unpackLimit":"0"};return runGit(this.#scratch,["fast-import","--quiet","--force"],{input,config}).toString().trim()}#submoduleCommands(source,head){
return submodulesOf(source).flatMap(([folder,clone])=>{let checkedOut=clone.resolve("HEAD"),commit=checkedOut&&this.#record(clone,checkedOut);return commit&&commit!==source.tree(head).submodules.get(folder)?.
commit?[`M 160000 ${commit} ${quoted(folder)}
`]:[]})}#fileCommands(source,head){let paths=this.isCommittedOnly?[]:this.#changedPaths(source),before=new Map(source.tree(head).read(paths)),staged=paths.length>0?stagedModes(source):void 0,[removals,
additions]=[[],[]];for(let name of paths){let found=readEntry(path.join(source.directory,name));if(!found){cloneAt(source,name)||removals.push(`D ${quoted(name)}
`);continue}let content=withLineEndsOf(before.get(name),found.content),mode=staged&&found.mode!==SYMLINK?staged.get(name)??"100644":found.mode;additions.push(`M ${mode} inline ${quoted(name)}
data ${content.length}
`,content,`
`)}return[...removals,...additions]}#changedPaths(source){let entries=statusOf(source,"all"),untracked=entries.filter(({state})=>state==="??").map(entry=>entry.path),builds=untracked.filter(file=>baseName(
file)==="CMakeCache.txt").map(folderOf).filter(Boolean),top=fs.realpathSync(source.directory),added=untracked.filter(file=>!file.endsWith("/")&&!builds.some(folder=>isWithin(file,folder))&&!this.#leftOut.
has(path.join(top,file)));if(added.length>MOST_NEW_FILES)throw new InputError(`The work tree has ${added.length} new files, such as ${added[0]}. List the generated ones in .gitignore.`);return this.added.
push(...added.map(file=>path.join(top,file))),unique([...entries.filter(({state})=>state!=="??").map(entry=>entry.path),...added])}},quoted=name=>`"${name.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`;function stagedModes(source){if(source.answer(["config","--type=bool","--get","core.fileMode"])!=="false")return;let executables=runGit(source.directory,["ls-files","--stage","-z"]).toString().
split("\0").filter(entry=>entry.startsWith("100755"));return new Map(executables.map(entry=>[entry.slice(entry.indexOf("	")+1),"100755"]))}function readEntry(file){let stat=fs.existsSync(path.dirname(
file))&&fs.statSync(path.dirname(file)).isDirectory()?fs.lstatSync(file,{throwIfNoEntry:!1}):void 0;if(stat?.isSymbolicLink())return{mode:SYMLINK,content:fs.readlinkSync(file,"buffer")};if(!stat?.isFile())
return;let content=stat.size>LIMITS.sourceFileBytes?Buffer.from(`\0${stat.size}`):fs.readFileSync(file);return{mode:stat.mode&64?"100755":"100644",content}}function withLineEndsOf(before,content){if(!before||
before.includes(`\r
`)||!content.includes(`\r
`)||content.includes(0))return content;let converted=Buffer.from(content.toString("latin1").replaceAll(`\r
`,`
`),"latin1");return converted.equals(before)?content:converted}export{WorkTreeCommit,quoted};
